// The fixed level, seen through a ring's holes: pale where it is flat, dark down in a pocket.
#include "lighting.glsl"
#include "finish.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;

uniform float ring;
uniform float angle;

out vec4 pixel;

void main() {
#ifdef QUICK
    bool deep = ringHeight(ring) - vPoint.y > RING_THICKNESS + 0.004;
    pixel = vec4(developed(deep ? POCKET * 0.6 : shallowPaint(vPoint.xz) * vec3(0.66, 0.63, 0.6)), 1.0);
#else
    float pitch = ring < 0.5 ? 2.0 * SPOKE_ANGLE : SPOKE_ANGLE;
    float bearing = round((angleOf(vPoint.x, -vPoint.z) - angle) / pitch) * pitch + angle;
    vec2 centre = (innerRadius(ring) + HOLE_SETBACK) * vec2(sin(bearing), -cos(bearing));

    float mouth = ringHeight(ring);
    bool inPocket = mouth - vPoint.y > RING_THICKNESS + 0.004;
    vec3 colour = inPocket ? POCKET : shallowPaint(vPoint.xz) * 0.8;
    float key = throughHole(vPoint, centre, mouth) * pastStep(vPoint, ring);
    float sky = 0.95 - 0.5 * smoothstep(0.15, HOLE_RADIUS + 0.05, distance(vPoint.xz, centre));
    pixel = vec4(developed(plastic(colour, vPoint, unit(vNormal), key, sky, 0.15)), 1.0);
#endif
}
