// The badge, rim, legs, trays and lever, and with STICKER defined, what is printed on them.
#include "lighting.glsl"
#include "finish.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
centroid in vec3 vColour;
in vec2 vUv;

uniform sampler2D atlas;

out vec4 pixel;

void main() {
    vec4 paint = vec4(distance(vColour, NAVY) < 0.001 ? framePaint(vPoint.xz + vPoint.y) : vColour, 1.0);
    float gloss = 1.0;
#ifdef STICKER
    paint = texture(atlas, vUv, -0.5);
    paint.rgb /= max(paint.a, 0.001);
    paint.rgb *= paint.rgb;
    // Glare would wash out the names on the trays.
    gloss = 0.5 * step(2.0, vPoint.y);
#endif
    vec2 open = lightOnBody(vPoint);
    float key = open.x, sky = open.y;
#ifdef STICKER
    // Labels on the shaded side must still be read.
    sky += 2.4 * (1.0 - vNormal.y) * fade(0.0, 0.9, key * dot(vNormal, KEY_LIGHT));
#endif
    pixel = vec4(developed(plastic(paint.rgb, vPoint, unit(vNormal), key, sky, gloss)), paint.a);
}
