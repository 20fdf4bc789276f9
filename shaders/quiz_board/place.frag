// Felt, and the plates that words stand on. Glare would wash those out, so only their edges shine.
#include "lighting.glsl"
#include "noise.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
centroid in vec3 vColour;
out vec4 pixel;

void main() {
    vec3 normal = unit(vNormal);
    float felt = step(0.999, normal.y), face = step(abs(normal.x), 0.01) * step(0.4, normal.y) * step(0.8, normal.z);
    // The back of the felt is in the shade of its own edge.
    float shade = mix(1.0, (0.9 + 0.2 * noise(vPoint.xz * 17.0)) * (0.75 + 0.25 * smoothstep(-HALF_DEPTH, 1.0, vPoint.z)), felt);
    pixel = vec4(developed(plastic(vColour * shade, vPoint, normal, 1.0, 1.1, 0.5 * (1.0 - felt) * (1.0 - face))), 1.0);
}
