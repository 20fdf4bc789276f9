// One of the stand's four rings: a face with a lane down its middle, and a dark wall behind its windows.
#include "lighting.glsl"
#include "finish.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
centroid in vec3 vColour;
in vec3 vPointAtCentre;

out vec4 pixel;

// The lane is the outline of the six windows, joined up.
float outsideLane(vec2 onFace) {
    float lowest = GATE + LEVEL_PITCH / 2.0, highest = lowest + 5.0 * LEVEL_PITCH;
    return length(vec2(fromWindow(onFace).x, onFace.y - clamp(onFace.y, lowest, highest))) - 0.505;
}

void main() {
    // A derivative is undefined once neighbouring pixels have taken different branches.
    float soft = fwidth(outsideLane(vPointAtCentre.xy)) + 0.001;
    vec3 normal = unit(vNormal);
    vec2 place = fromWindow(vPoint.xy);
    if (vColour.r < 0.5) {
        float sky = 1.3 - 0.8 * smoothstep(0.1, WINDOW_RADIUS + 0.05, length(place));
        pixel = vec4(developed(plastic(vColour, vPoint, normal, throughWindow(vPoint), sky, 0.15)), 1.0);
        return;
    }
    float onFace = step(FACE - 0.05, vPoint.z), fromLane = mix(1.0, outsideLane(vPoint.xy), onFace);
    // A slight crown lets the flat face catch the light.
    normal = unit(normal + onFace * vec3(place.x * 0.22, (vPoint.y - GATE) * 0.035, 0.0));
    float seam = 1.0 - 0.55 * smoothstep(RING_PITCH / 2.0 - 0.07, RING_PITCH / 2.0, abs(place.x));
    float ring = floor((vPoint.x + HALF_WIDTH) / RING_PITCH);
    Surface at = Surface(
        vPoint, normal, 1.5 * vPoint.yx + 11.0 * ring, vec2(1.0, 1.15), ring,
        fade(-soft, soft, fromLane), fade(-soft, soft, abs(fromLane) - 0.011), 0.0,
        abs(fromLane), abs(RING_TOP - 0.07 - vPoint.y));
    pixel = vec4(developed(surfaceLight(at) * seam), 1.0);
}
