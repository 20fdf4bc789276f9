// One instance per chip. The columns are those of roundfour_gui/scene/frame.py.
#undef CHIP_SHADOWS
#include "lighting.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 4) in vec4 centreAndScale;
layout(location = 5) in vec4 yawTiltHeadingOpacity;
layout(location = 6) in vec2 paintAndGlow;

uniform mat4 camera;

// See part.vert for `centroid`. vFace picks a mipmap, so it goes without.
centroid out vec3 vPoint;
centroid out vec3 vNormal;
out vec2 vFace;
centroid out vec2 vLight;
centroid out vec3 vShade;
flat out vec3 vHole;
flat out vec3 vLook;
flat out vec3 vPaint;
flat out vec3 vInk;
flat out vec2 vKeyOnFace;

// Spins about the chip's own axis, then tips it towards its heading.
vec3 posed(vec3 v) {
    float yaw = yawTiltHeadingOpacity.x, tilt = yawTiltHeadingOpacity.y, heading = yawTiltHeadingOpacity.z;
    v.xz = turned(v.xz, yaw - heading);
    v.zy = turned(v.zy, tilt);
    v.xz = turned(v.xz, heading);
    return v;
}

void main() {
    vec3 centre = centreAndScale.xyz;
    vPoint = centre + posed(position) * centreAndScale.w;
    vNormal = posed(normal);
    vFace = -position.xz / CHIP_RADIUS;
    vKeyOnFace = -turned(KEY_LIGHT.xz, -yawTiltHeadingOpacity.x);
    vLook = vec3(paintAndGlow, yawTiltHeadingOpacity.w);
    vPaint = CHIP_PAINTS[int(paintAndGlow.x + 0.5)];
    vInk = SYMBOL_PAINTS[int(paintAndGlow.x + 0.5)];

    // An upright chip has the light on its face from another side.
    if (abs(yawTiltHeadingOpacity.y - 1.5708) < 0.01) vKeyOnFace = KEY_LIGHT.xy * vec2(1.0, -1.0);
    vHole = holeOf(centre);
    vLight = lightOnChip(vPoint, vHole);
    // All of the light, for QUICK. A chip down a pocket gets less.
    float sunk = step(centreAndScale.w, 0.9);
    vShade = plastic(vec3(1.0), vPoint, vNormal, vLight.x * (1.0 - 0.45 * sunk), vLight.y * (1.0 - 0.1 * sunk), 0.0);
    gl_Position = camera * vec4(vPoint, 1.0);
}
