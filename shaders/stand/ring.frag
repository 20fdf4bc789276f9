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
    vec3 normal = unit(vNormal), colour = vColour.r > 0.5 ? ringPaint(vPoint.yx) : vColour;
    vec2 place = fromWindow(vPoint.xy);
    float key = 1.0, sky = 1.15;
    if (abs(vPoint.z - BACK_WALL) < 0.002 && normal.z > 0.99) {
        key = throughWindow(vPoint);
        sky = 1.3 - 0.8 * smoothstep(0.1, WINDOW_RADIUS + 0.05, length(place));
        pixel = vec4(developed(plastic(colour, vPoint, normal, key, sky, 0.15)), 1.0);
        return;
    }
    if (vPoint.z > FACE - 0.05) {
        float fromLane = outsideLane(vPoint.xy);
        colour = mix(colour, lanePaint(vPoint.yx), fade(-soft, soft, fromLane));
        colour = mix(LANE_LINE, colour, smoothstep(-soft, soft, abs(fromLane) - 0.011));
        // A slight crown lets the flat face catch the light.
        normal = unit(normal + vec3(place.x * 0.22, (vPoint.y - GATE) * 0.035, 0.0));
    }
    float seam = 1.0 - 0.55 * smoothstep(RING_PITCH / 2.0 - 0.07, RING_PITCH / 2.0, abs(place.x));
    float edge = smoothstep(RING_PITCH / 2.0 - 0.09, RING_PITCH / 2.0 - 0.03, abs(place.x)) * step(0.08, vPoint.z);
    pixel = finished(plastic(colour, vPoint, normal, key, sky, 1.0) * seam, vPoint, normal, edge);
}
