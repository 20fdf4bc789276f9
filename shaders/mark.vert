// One square per mark. The columns are those of roundfour_gui/scene/frame.py.
#include "lighting.glsl"

layout(location = 0) in vec3 position;
layout(location = 4) in vec4 centreAndReach;
layout(location = 5) in vec4 colour;
layout(location = 6) in vec4 shapeBearingExtra;

uniform mat4 camera;

out vec2 vPlace;
out vec2 vGround;
flat out vec4 vColour;
flat out vec4 vShape;

void main() {
    // x runs clockwise and y outwards.
    vPlace = vec2(position.x, -position.z) * centreAndReach.w;
    vec3 corner = markCorner(centreAndReach.xyz, position.xz * centreAndReach.w, shapeBearingExtra.y);
    vGround = corner.xz;
    vColour = vec4(sqrt(colour.rgb), colour.a);
    vShape = vec4(shapeBearingExtra.x, centreAndReach.w, shapeBearingExtra.zw);
    gl_Position = camera * vec4(corner, 1.0);
}
