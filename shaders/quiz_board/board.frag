// The board itself, in the same finish as the tower.
#include "lighting.glsl"
#include "finish.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
out vec4 pixel;

void main() {
    vec3 normal = unit(vNormal);
    vec2 place = vec2(vPoint.x, vPoint.z - vPoint.y), open = lightOnBody(vPoint);
    float onWall = fade(TOP - 0.3, TOP - 0.1, vPoint.y);
    vec3 light = plastic(mix(ringPaint(place), wallPaint(place), onWall), vPoint, normal, open.x, open.y, 1.0);
    pixel = finished(light, vPoint, normal, fade(0.05, 0.16, abs(vPoint.y - TOP + 0.1)));
}
