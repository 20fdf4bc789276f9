// Tubes of light on black lacquer. None is pink, which is the colour of a hint.

#define EYELET vec3(0.3, 0.3, 0.5)
#define GLOW vec3(0.02, 0.5, 0.85)
const vec3 AMBER = vec3(1.0, 0.22, 0.01);
const vec3 LACQUER = vec3(0.006, 0.005, 0.014);

// White hot in the middle, with a haze that fades slowly.
vec3 tube(vec3 colour, float from) {
    return vec3(0.8) * fade(0.008, 0.035, from) + colour * (1.6 * fade(0.02, 0.09, from) + 0.42 / (1.0 + 45.0 * from * from));
}

vec3 shallowPaint(vec2 place) { return vec3(0.13, 0.11, 0.26); }

vec3 surfaceLight(Surface at) {
    vec3 lit = tube(GLOW, at.fromLane) + tube(AMBER, at.fromRim) * (1.0 - at.lane) + 0.3 * GLOW * at.lane;
    return lit + painted(at, LACQUER, LACQUER, LACQUER, LACQUER, 0.25);
}

vec3 frameLight(Surface at) {
    float facing = abs(dot(at.normal, unit(eye - at.point))), curved = fade(0.9, 0.97, max(abs(at.normal.y), abs(at.normal.z)));
    return curved * tube(GLOW, 0.5 * abs(facing - 0.93)) + painted(at, LACQUER, LACQUER, LACQUER, LACQUER, 0.25);
}
