// The marks of roundfour_gui/scene/frame.py, drawn as distances so that they are sharp at any zoom.
#include "lighting.glsl"
#include "symbols.glsl"

in vec2 vPlace;
in vec2 vGround;
flat in vec4 vColour;
flat in vec4 vShape;

out vec4 pixel;

float soft;

float inside(float distanceOut) { return 1.0 - smoothstep(-soft, soft, distanceOut); }

float band(float from, float to) { return abs(length(vPlace) - (from + to) / 2.0) - (to - from) / 2.0; }

// A contrasting edge keeps a mark readable on ivory, on a lane and on a chip.
vec4 edged(float distanceOut, vec3 edge) {
    return vec4(mix(edge, vColour.rgb, inside(distanceOut)), inside(distanceOut - 0.028));
}

vec4 collar() {
    float paint = vShape.z, filled = vShape.w;
    vec3 ink = sqrt(SYMBOL_PAINTS[int(paint + 0.5)]);
    vec2 fromTab = vPlace - vec2(0.58, 0.34);
    vec4 rim = edged(min(band(0.505, 0.615), length(fromTab) - 0.215), vColour.rgb * 0.45);
    rim.rgb = mix(rim.rgb, ink, symbolAt(paint, vec2(-fromTab.x, fromTab.y) / 0.185));
    vec4 chip = vec4(mix(vColour.rgb, ink, symbolAt(paint, vec2(-vPlace.x, vPlace.y) / 0.25)), 0.6);
    chip.a *= inside(length(vPlace) - 0.38);
    chip.a *= filled;
    rim.a *= 1.0 - filled;
    return chip.a > rim.a ? chip : rim;
}

// A covered chip's symbol, printed small beside its hole. With a disc round it, it would pass for a chip.
vec4 underneath() {
    vec2 place = vec2(-vPlace.x, vPlace.y) / 0.26, aside = vec2(0.15, 0.0);
    float symbol = symbolAt(vShape.z, place);
    float outline = max(max(symbolAt(vShape.z, place + aside), symbolAt(vShape.z, place - aside)),
                        max(symbolAt(vShape.z, place + aside.yx), symbolAt(vShape.z, place - aside.yx)));
    return vec4(mix(sqrt(SYMBOL_PAINTS[int(vShape.z + 0.5)]), vColour.rgb, symbol) * sqrt(1.0 - dimmed), max(symbol, outline));
}

// Four arrowheads aimed at the hole.
vec4 pointers() {
    vec2 corner = abs(vPlace);
    vec2 along = vec2(dot(corner, vec2(0.8, 0.6)), abs(dot(corner, vec2(-0.6, 0.8))));
    return edged(max(along.y * 0.8 - (along.x - 0.55) * 0.6, along.x - 0.77), vec3(1.0));
}

vec4 arrow() {
    vec2 place = vec2(vPlace.x * vShape.z, abs(vPlace.y)) / vShape.y - vec2(0.22, 0.0);
    vec2 arm = vec2(-0.44, 0.5);
    float fromArm = length(place - arm * clamp(dot(place, arm) / dot(arm, arm), 0.0, 1.0));
    return edged((fromArm - 0.17) * vShape.y, vColour.rgb * 0.4);
}

// White between two black lines, it stands out on any finish, whatever colours one can see.
vec4 glow() {
    vec4 ring = vec4(mix(vec3(0.0), vec3(1.0), inside(band(0.69, 0.79))), inside(band(0.48, 0.85)));
    ring.rgb = mix(ring.rgb, vColour.rgb, inside(band(0.51, 0.66)));
    float haze = fade(0.7, vShape.y, length(vPlace)) * step(0.7, length(vPlace));
    return vec4(mix(vColour.rgb, ring.rgb, ring.a), max(ring.a, haze));
}

vec4 roundTray(float fromTray) {
    float line = inside(abs(fromTray) - 0.04), haze = fade(-0.1, 0.55, fromTray);
    return vec4(mix(vColour.rgb, vec3(1.0), 0.12 + 0.6 * line), max(line, 0.85 * haze * haze));
}

// A lit edge round a rectangle.
vec4 roundBox() {
    vec2 corner = abs(vPlace) - vShape.zw + 0.4;
    float fromBox = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 0.4;
    float line = inside(abs(fromBox) - 0.07), haze = fade(0.0, 0.6, abs(fromBox));
    return vec4(mix(vColour.rgb, vec3(1.0), 0.25 + 0.7 * line), max(line, 0.8 * haze * haze));
}

// A whole ring of the tower, lit from its two edges.
vec4 litRing() {
    float fromEdge = -band(vShape.z + 0.03, vShape.w - 0.09);
    float line = inside(abs(fromEdge - 0.14) - 0.065), haze = fade(0.1, 0.5, fromEdge);
    float border = inside(fromEdge - 0.28) - line;
    // White dashes tell it from any finish's own rims, whatever colours one can see.
    float dash = line * smoothstep(-0.2, 0.2, sin(angleOf(vPlace.y, vPlace.x) * floor(vShape.w * 7.0)));
    return vec4(mix(vColour.rgb * (1.0 - 0.92 * border), vec3(1.0), dash), max(line + border, 0.8 * haze * haze) * inside(-fromEdge));
}

// A road sign: a triangle with an exclamation mark, its point outwards.
vec4 warning() {
    vec2 place = vec2(abs(vPlace.x), vPlace.y) / vShape.w;
    float triangle = max(max(-place.y, dot(place, vec2(0.866, 0.5))) - 0.33, length(place) - 0.6);
    float stroke = distance(place, vec2(0.0, clamp(place.y, 0.02, 0.26))) - 0.06;
    float exclamation = min(stroke, distance(place, vec2(0.0, -0.17)) - 0.068);
    vec3 face = mix(vColour.rgb, sqrt(SYMBOL_PAINTS[int(vShape.z + 0.5)]), inside(exclamation));
    vec3 rim = mix(vec3(0.06, 0.09, 0.17), vec3(1.0), inside(triangle - 0.06));
    return vec4(mix(rim, face, inside(triangle)), inside(triangle - 0.095));
}

void main() {
    soft = max(0.6 * length(fwidth(vPlace)), 1e-6);
#if defined(SHAPE_COLLAR)
    pixel = collar();
#elif defined(SHAPE_POINTERS)
    pixel = pointers();
#elif defined(SHAPE_ARROW)
    pixel = arrow();
#elif defined(SHAPE_GLOW)
    pixel = glow();
#elif defined(SHAPE_UNDERNEATH)
    pixel = underneath();
#elif defined(SHAPE_TRAY_LIGHT)
    pixel = roundTray(length(vec2(max(abs(vPlace.x) - vShape.z, 0.0), vPlace.y)) - vShape.w);
#elif defined(SHAPE_FRAME)
    pixel = roundBox();
#elif defined(SHAPE_BAND)
    pixel = litRing();
#elif defined(SHAPE_SIGN)
    pixel = warning();
#elif defined(SHAPE_HALO)
    pixel = edged(band(0.55, 0.65), vColour.rgb * 0.3);
#elif defined(SHAPE_DASHES)
    pixel = edged(max(band(0.54, 0.66), 0.055 * sin(angleOf(vPlace.y, vPlace.x) * 10.0) - 0.012), vColour.rgb * 0.25);
#endif
    pixel.a *= vColour.a;
}
