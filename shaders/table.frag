#include "lighting.glsl"

centroid in vec3 vPoint;

uniform sampler2D table;

out vec4 pixel;

void main() {
    pixel = textureLod(table, vPoint.xz / (2.0 * TABLE_HALF_SIZE) + 0.5, 0.0);
    pixel.rgb = surroundings(pixel.rgb, vPoint);
    pixel.rgb *= sqrt(1.0 - dimmed) * (0.62 + 0.38 * pastChips(vPoint, vec3(0.0, 1.0, 0.0)));
}
