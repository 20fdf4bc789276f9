// The edges of a pile of cards.
#include "lighting.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
out vec4 pixel;

void main() {
    vec3 paper = IVORY * (0.72 + 0.2 * sin(vPoint.y * 52.0) + 0.08 * sin(vPoint.y * 19.0));
    pixel = vec4(developed(plastic(paper, vPoint, unit(vNormal), 1.0, lightOnBody(vPoint).y, 0.0)), 1.0);
}
