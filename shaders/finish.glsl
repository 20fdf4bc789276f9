// What the toys are made of: one FINISH_ name is defined. Chips never change, so that they read the same on all.
// A lane is always paler than its ring, so that the eight lines are the first thing seen.
#include "noise.glsl"

struct Surface {
    vec3 point;
    vec3 normal;
    vec2 place;      // on the part's own face, so that a grain turns with its ring
    vec2 open;       // the shares of the key light and the sky that reach it
    float tier;      // which ring
    float lane;      // 1 on a lane
    float laneEdge;  // 1 on the line along a lane
    float wall;      // 1 on a wall, 0 on a face
    float fromLane;  // the distance from a lane's edge
    float fromRim;   // the distance from the part's own edge
};

// What a mirror shows: dark walls, a bright window with bars, and strip lights overhead.
float room(vec3 mirror) {
    float around = mirror.x * 7.0 + mirror.z * 4.0;
    float window = smoothstep(0.1, 0.3, sin(around)) * smoothstep(-0.92, -0.8, sin(around * 4.0 + mirror.y * 6.0));
    return window * smoothstep(-0.75, -0.2, mirror.y);
}

vec3 painted(Surface at, vec3 face, vec3 wall, vec3 lane, vec3 laneEdge, float gloss) {
    vec3 colour = mix(mix(mix(face, wall, at.wall), lane, at.lane), laneEdge, at.laneEdge);
    return plastic(colour, at.point, at.normal, at.open.x, at.open.y, gloss * (1.0 - 0.65 * at.wall));
}

// Each finish defines:
//   vec3 shallowPaint(vec2 place)      the floor of a hole that has no pocket
//   vec3 surfaceLight(Surface at)      rings, and Four Real's board
//   vec3 frameLight(Surface at)        rims, legs, posts and trays
// It may define GLOW, which it throws on the table, and EYELET, which rings a hole to set off its chip.
#if defined(FINISH_WOOD)
#include "finishes/wood.glsl"
#elif defined(FINISH_MARBLE)
#include "finishes/marble.glsl"
#elif defined(FINISH_GLASS)
#include "finishes/glass.glsl"
#elif defined(FINISH_GOLD)
#include "finishes/gold.glsl"
#elif defined(FINISH_NEON)
#include "finishes/neon.glsl"
#else
vec3 shallowPaint(vec2 place) { return mix(RING, IVORY, 0.12); }
vec3 surfaceLight(Surface at) { return painted(at, RING, 2.2 * NAVY, LANE, LANE_EDGE, 1.0); }
vec3 frameLight(Surface at) { return painted(at, NAVY, NAVY, NAVY, NAVY, 1.0); }
#endif
