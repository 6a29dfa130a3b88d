// Vectors, blends and noise, for the CPU and the GPU alike.
#pragma once
#include <math.h>
#include <stdint.h>

#ifdef __CUDACC__
#define FN __device__ inline
#else
#define FN inline
#endif

struct V3 { float x, y, z; };

FN V3 operator+(V3 a, V3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
FN V3 operator-(V3 a, V3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
FN V3 operator*(V3 a, V3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
FN V3 operator*(V3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
FN V3 grey(float k) { return {k, k, k}; }
FN float dot(V3 a, V3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
FN V3 cross(V3 a, V3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
FN float length(V3 a) { return sqrtf(dot(a, a)); }
FN V3 unit(V3 a) { return a * (1 / (length(a) + 1e-9f)); }
FN V3 power(V3 a, float k) { return {powf(a.x, k), powf(a.y, k), powf(a.z, k)}; }
FN float square(float a) { return a * a; }
FN float clamp(float a, float low = 0, float high = 1) { return fminf(fmaxf(a, low), high); }
template <class T> FN T mix(T a, T b, float share) { return a + (b - a) * share; }

// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
FN float ramp(float from, float to, float a) {
    float t = clamp((a - from) / (to - from));
    return t * t * (3 - 2 * t);
}

FN float hash(int x, int y) {
    uint32_t h = x * 374761393u + y * 668265263u;
    h = (h ^ (h >> 13)) * 1274126177u;
    return ((h ^ (h >> 16)) & 0xffff) / 65535.f;
}

// Smooth noise from 0 to 1, with features one unit wide.
FN float noise(float x, float y) {
    int i = floorf(x), j = floorf(y);
    float u = ramp(0, 1, x - i), v = ramp(0, 1, y - j);
    return mix(mix(hash(i, j), hash(i + 1, j), u), mix(hash(i, j + 1), hash(i + 1, j + 1), u), v);
}

// How far along a ray it meets a sphere; infinite if it misses.
FN float hit_sphere(V3 origin, V3 ray, V3 centre, float radius) {
    float along = dot(centre - origin, ray);
    V3 nearest = origin + ray * along - centre;
    float inside = square(radius) - dot(nearest, nearest);
    return inside > 0 ? along - sqrtf(inside) : INFINITY;
}

// Distance from a point to a segment, ignoring z.
FN float flat_distance(V3 p, V3 a, V3 b) {
    V3 to = {p.x - a.x, p.y - a.y, 0}, along = {b.x - a.x, b.y - a.y, 0};
    return length(to - along * clamp(dot(to, along) / (dot(along, along) + 1e-6f)));
}
