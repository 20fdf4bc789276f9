// Varnished timber. The tiers are oak and walnut in turn, so that they never merge, and the lanes are maple.

#define EYELET vec3(0.9, 0.78, 0.55)

// 1 in the dark wood that ends a year's growth. The years arch round knots.
float grain(vec2 place) {
    vec2 cell = floor(place / 4.0), fromKnot = (place - 4.0 * (cell + 0.5)) * vec2(0.6, 1.0);
    float knot = step(0.45, scatter(ivec2(cell))) * fade(0.0, 1.15, length(fromKnot));
    float growth = place.y * 2.5 + 3.4 * noise(place * vec2(0.17, 0.45)) + 3.2 * knot * knot;
    float year = smoothstep(0.25, 0.88, fract(growth)) * fade(0.88, 1.0, fract(growth));
    return min(0.72 * year * year + 0.34 * noise(vec2(place.x * 1.6, growth * 8.0)) + smoothstep(0.82, 0.95, knot), 1.0);
}

vec3 timber(float tier, float figure) {
    vec3 oak = mix(vec3(0.62, 0.35, 0.13), vec3(0.2, 0.08, 0.02), figure);
    vec3 walnut = mix(vec3(0.34, 0.13, 0.045), vec3(0.07, 0.022, 0.008), figure);
    return mix(walnut, oak, mod(tier, 2.0));
}

vec3 shallowPaint(vec2 place) { return mix(vec3(0.72, 0.54, 0.32), vec3(0.58, 0.4, 0.2), grain(place)); }

vec3 surfaceLight(Surface at) {
    float figure = grain(at.place);
    vec3 maple = mix(vec3(1.0, 0.88, 0.64), vec3(0.74, 0.54, 0.3), figure);
    return painted(at, timber(at.tier, figure), 0.3 * timber(0.0, figure), maple, vec3(0.04, 0.015, 0.006), 0.7);
}

vec3 frameLight(Surface at) {
    vec3 paint = 0.55 * timber(0.0, grain(at.place));
    return painted(at, paint, paint, paint, paint, 0.7);
}
