// Any rigid piece of a toy. See Piece in roundfour_gui/scene/pieces.py.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 uv;

uniform mat4 camera;
uniform vec3 size;
uniform mat3 rotation;
uniform vec3 shift;

// Multisampling shades a pixel at its centre, which may be far outside a thin triangle, where the light comes
// out as a speck. `centroid` keeps a value inside. It spoils derivatives, so they use the other two.
centroid out vec3 vPoint;
centroid out vec3 vNormal;
centroid out vec3 vColour;
out vec3 vPointAtCentre;
out vec2 vUv;

void main() {
    vPoint = rotation * (position * size) + shift;
    vPointAtCentre = vPoint;
    vNormal = rotation * normal;
    vColour = colour;
    vUv = uv;
    gl_Position = camera * vec4(vPoint, 1.0);
}
