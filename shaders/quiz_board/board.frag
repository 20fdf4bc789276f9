// The board itself, in the same finish as the tower.
#include "lighting.glsl"
#include "finish.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
out vec4 pixel;

void main() {
    vec3 normal = unit(vNormal);
    vec2 place = vec2(vPoint.x, vPoint.z - vPoint.y);
    // A line is inlaid along the rail and round the dish, and the front has a rim.
    float fromInlay = min(abs(vPoint.y - RAIL_TOP + 0.3), abs(length(vPoint.xz) - DISH_RADIUS - 0.14));
    float fromRim = min(abs(vPoint.y - TOP + 0.2) + step(TOP - 0.01, vPoint.y), length(vec2(vPoint.y - RAIL_TOP, vPoint.z + HALF_DEPTH + 0.3)));
    Surface at = Surface(
        vPoint, normal, place, lightOnBody(vPoint), 1.0,
        0.0, fade(0.02, 0.035, fromInlay), fade(TOP - 0.4, TOP - 0.2, vPoint.y), fromInlay, fromRim);
    pixel = vec4(developed(surfaceLight(at)), 1.0);
}
