// Polished stone: grey with white and gold veins, and lanes of white with grey ones.

#define EYELET vec3(0.62, 0.5, 0.28)

// Thin lines that branch and swell, and the clouds beside them.
vec3 veins(vec2 place) {
    vec2 drift = place + 1.5 * vec2(noise(place * 0.5), noise(place * 0.5 + 17.0));
    float fine = noise(place * 2.3) * 0.13 + noise(place * 6.1) * 0.045;
    float chief = abs(fract(0.27 * drift.x + 0.19 * drift.y + fine) - 0.5), swell = noise(place * 0.8 + 5.0);
    float lesser = abs(noise(drift * 0.75 + 31.0) + fine - 0.58);
    return vec3(fade(0.002, 0.012 + 0.05 * swell * swell, chief), fade(0.0, 0.022, lesser) * swell, fade(0.0, 0.3, chief) * swell);
}

vec3 darkStone(vec3 vein, vec3 ground) {
    return mix(mix(ground * (1.0 + 3.5 * vein.z), vec3(0.75, 0.52, 0.2), vein.y), vec3(0.92), vein.x);
}

vec3 shallowPaint(vec2 place) { return vec3(0.3, 0.3, 0.32); }

vec3 surfaceLight(Surface at) {
    vec3 vein = veins(at.place);
    vec3 white = mix(vec3(0.98, 0.97, 0.95) - 0.3 * vein.z, vec3(0.3, 0.3, 0.33), max(0.8 * vein.x, 0.6 * vein.y));
    return painted(at, darkStone(vein, vec3(0.085, 0.09, 0.105)), darkStone(vein, vec3(0.018)), white, BRASS, 0.9);
}

vec3 frameLight(Surface at) {
    vec3 paint = darkStone(0.7 * veins(at.place * 1.3), vec3(0.014));
    return painted(at, paint, paint, paint, paint, 0.9);
}
