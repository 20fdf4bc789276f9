// A chip with its embossed symbol, shaded by the hole that it lies in.
#include "lighting.glsl"
#include "symbols.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
in vec2 vFace;
centroid in vec2 vLight;
centroid in vec3 vShade;
flat in vec3 vHole;
flat in vec3 vLook;
flat in vec3 vPaint;
flat in vec3 vInk;
flat in vec2 vKeyOnFace;

out vec4 pixel;

void main() {
    float paint = vLook.x, glow = vLook.y, opacity = vLook.z;
    float spotlight = glow > 0.0 ? 1.0 : 1.0 - dimmed;
    vec2 place = vFace / 0.66;
    float symbol = symbolAt(paint, place);
#ifdef QUICK
    vec3 matt = mix(vPaint, vInk, 0.9 * symbol) * (vShade + 0.7 * glow);
    pixel = vec4(exposed(matt * spotlight), opacity);
#else
    // The symbol stands proud: its edge towards the light is bright, and it throws a thin shadow.
    float relief = symbol - symbolAt(paint, place + vKeyOnFace * 0.2);
    vec3 colour = mix(vPaint, mix(vInk, vPaint, 0.1), symbol) * (1.0 + 0.55 * min(relief, 0.0) + 0.2 * max(relief, 0.0));
    colour *= 1.0 - 0.22 * smoothstep(0.6, 0.75, length(vFace)) * step(length(vFace), 0.78);

    vec2 hole = inHole(vPoint, vHole);
    float key = vLight.x * hole.x, depth = hole.y;
    float sky = vLight.y * max(1.0 - 0.5 * depth, 0.3);
    vec3 light = plastic(colour, vPoint, unit(vNormal), key, sky, max(0.8 - 3.0 * depth, 0.15));
    light += (1.0 - opacity) * 0.5;  // a ghost is pale, even over a dark pocket
    pixel = vec4(exposed(spotlight * light + glow * (colour * 0.7 + 0.03)), opacity);
#endif
}
