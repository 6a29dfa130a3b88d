// Rasterises each head from the lens and from the key light, adds lashes, and shades every pixel.
#include <string.h>

#include "maths.h"
#include "scene.h"  // written by __init__.py from the fields of a scene
#include "face.h"
#include "props.h"

// A pixel's depth in the high half and its triangle in the low half, so that the smallest is the nearest.
typedef unsigned long long Nearest;
constexpr Nearest NOTHING = ~0ull;
constexpr float DEPTH_STEPS_PER_MM = 1000, SHADOW_MM = 190;
constexpr int UPPER_LASHES = 70, LASHES = 100, LASH_STEPS = 20;

struct Buffers {
    const Scene* scenes;
    const V3 (*vertices)[VERTICES];
    const V3 (*normals)[VERTICES];
    const int (*triangles)[3];
    const float* from_margin;
    const float (*skin_points)[VERTICES][2];
    const uint8_t (*skins)[SKIN_PX][SKIN_PX][3];
    const V3* tones;
    Nearest (*seen)[HEIGHT * WIDTH];
    Nearest (*shadows)[SHADOW_PX * SHADOW_PX];
    float (*lashes)[HEIGHT * WIDTH];
    float (*pictures)[3][HEIGHT * WIDTH];
};

#ifdef __CUDACC__
#define TASK [=] __device__
template <class Task> __global__ void run_one(int size, Task task) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < size) task(blockIdx.y, i);
}
template <class Task> int run_all(int count, int size, Task task) {
    run_one<<<dim3((size + 127) / 128, count), 128>>>(size, task);
    return cudaGetLastError();
}
#else
#define TASK [=]
template <class Task> int run_all(int count, int size, Task task) {
    for (int n = 0; n < count; n++)
        for (int i = 0; i < size; i++) task(n, i);
    return 0;
}
inline void atomicMin(Nearest* place, Nearest value) { *place = value < *place ? value : *place; }
inline void atomicAdd(float* place, float value) { *place += value; }
#endif

FN float depth_of(Nearest nearest) { return (nearest >> 32) / DEPTH_STEPS_PER_MM; }

FN V3 from_lens(const Scene& s, V3 point) {
    V3 p = point - s.lens;
    float depth = dot(s.projection[2], p);
    return {dot(s.projection[0], p) / depth * WIDTH, dot(s.projection[1], p) / depth * WIDTH, depth};
}

FN V3 from_key(const Scene& s, V3 point) {
    V3 right = unit(cross({0.01f, 1, 0}, s.key)), up = cross(s.key, right);
    return {(dot(point, right) / SHADOW_MM + 0.5f) * SHADOW_PX, (0.5f - dot(point, up) / SHADOW_MM) * SHADOW_PX, 500 - dot(point, s.key)};
}

FN V3 barycentric(const V3 c[3], float x, float y) {
    V3 dx = {c[0].x - x, c[1].x - x, c[2].x - x}, dy = {c[0].y - y, c[1].y - y, c[2].y - y}, areas = cross(dx, dy);
    return areas * (1 / (areas.x + areas.y + areas.z));
}

FN void rasterise(const V3 c[3], int triangle, Nearest* buffer, int width, int height) {
    int x1 = clamp(ceilf(fminf(c[0].x, fminf(c[1].x, c[2].x)) - 0.5f), 0, width);
    int y1 = clamp(ceilf(fminf(c[0].y, fminf(c[1].y, c[2].y)) - 0.5f), 0, height);
    int x2 = clamp(fmaxf(c[0].x, fmaxf(c[1].x, c[2].x)) + 0.5f, 0, width);
    int y2 = clamp(fmaxf(c[0].y, fmaxf(c[1].y, c[2].y)) + 0.5f, 0, height);
    for (int y = y1; y < y2; y++)
        for (int x = x1; x < x2; x++) {
            V3 w = barycentric(c, x + 0.5f, y + 0.5f);
            if (!(w.x >= -1e-4f && w.y >= -1e-4f && w.z >= -1e-4f)) continue;
            Nearest depth = dot(w, {c[0].z, c[1].z, c[2].z}) * DEPTH_STEPS_PER_MM;
            atomicMin(&buffer[y * width + x], depth << 32 | triangle);
        }
}

FN void draw_triangle(const Buffers& b, int n, int triangle) {
    V3 seen[3], lit[3];
    for (int k = 0; k < 3; k++) {
        seen[k] = from_lens(b.scenes[n], b.vertices[n][b.triangles[triangle][k]]);
        lit[k] = from_key(b.scenes[n], b.vertices[n][b.triangles[triangle][k]]);
    }
    rasterise(seen, triangle, b.seen[n], WIDTH, HEIGHT);
    rasterise(lit, triangle, b.shadows[n], SHADOW_PX, SHADOW_PX);
}

FN void draw_lash(const Buffers& b, int n, int index) {
    const Scene& s = b.scenes[n];
    int eye = index / LASHES, salt = s.seed * 10;
    bool upper = index % LASHES < UPPER_LASHES;
    float column = upper ? mix(3.2f, OUTER - 1.5f, powf(hash(index, salt), 1.2f)) : mix(OUTER + 2.f, COLUMNS - 5.f, hash(index, salt));
    V3 p = mix(s.margins[eye][int(column)], s.margins[eye][int(column) + 1], column - int(column));
    float rise = upper ? s.lash_slope + 0.25f - 1.1f * s.lid_drop[eye] : -0.6f;
    float fan = (p.x - s.eye_centres[eye].x) / 18 + (eye ? 0.15f : -0.15f) + 0.5f * (hash(index, salt + 1) - 0.5f);
    float step = s.lash_length * (upper ? 1 : 0.55f) * mix(0.6f, 1.1f, hash(index, salt + 2)) / LASH_STEPS;
    p.y += upper ? 0.4f : -0.4f;
    for (int k = 0; k < LASH_STEPS; k++) {
        float grown = float(k) / LASH_STEPS, angle = rise + grown * s.lash_curl * (upper ? 1.6f : -0.5f);
        p = p + unit({fan, sinf(angle), cosf(angle)}) * step;
        V3 on = from_lens(s, p);
        if (!(on.x >= 0 && on.x < WIDTH && on.y >= 0 && on.y < HEIGHT)) continue;
        int pixel = int(on.y) * WIDTH + int(on.x);
        if (on.z < depth_of(b.seen[n][pixel]) + 0.5f)
            atomicAdd(&b.lashes[n][pixel], s.lash_density * square(WIDTH / 256.f) * (1 - 0.8f * grown) * (upper ? 1 : 0.35f));
    }
}

FN float key_light_at(const Buffers& b, int n, V3 point, V3 normal, float spin) {
    const Scene& s = b.scenes[n];
    constexpr int SAMPLES = 10;
    V3 on = from_key(s, point + normal * (1.2f + 0.4f * s.key_softness));
    float lit = 0;
    for (int k = 0; k < SAMPLES; k++) {
        float reach = s.key_softness * sqrtf((k + 0.5f) / SAMPLES), angle = 2.4f * k + 6.28f * spin;
        int x = clamp(on.x + reach * cosf(angle), 0, SHADOW_PX - 1), y = clamp(on.y + reach * sinf(angle), 0, SHADOW_PX - 1);
        lit += ramp(-2 - 1.5f * reach, -0.5f, depth_of(b.shadows[n][y * SHADOW_PX + x]) - on.z) / SAMPLES;
    }
    if (s.glasses && s.key.z > 0.1f && point.z < s.lens_centre.z)
        lit *= 1 - 0.7f * frame_cover(s, at_depth(point, s.key, s.lens_centre.z), s.key_softness) / (1 + s.key_softness / 3);
    return lit * (1 - s.dapple * ramp(0.4f, 0.65f, noise(on.x / 30 + s.seed, on.y / 16)));
}

FN V3 photo_at(const Buffers& b, int portrait, float x_mm, float y_mm) {
    float x = clamp(SKIN_PX / 2 + x_mm * float(PX_PER_MM) - 0.5f, 0, SKIN_PX - 2);
    float y = clamp(SKIN_PX / 2 - y_mm * float(PX_PER_MM) - 0.5f, 0, SKIN_PX - 2);
    V3 colour = grey(1);
    for (int k = 0; k < 4; k++) {
        int column = int(x) + k % 2, row = int(y) + k / 2;
        const uint8_t* rgb = b.skins[portrait][row][column];
        colour = colour + V3{float(rgb[0]), float(rgb[1]), float(rgb[2])} * ((1 - fabsf(x - column)) * (1 - fabsf(y - row)));
    }
    return power(colour * (1 / 256.f), 2.2f);
}

// Shade the skin or the eye at a pixel that the head covers; `at` gets the point seen.
FN V3 shade_head(const Buffers& b, int n, int pixel, Spot& at) {
    const Scene& s = b.scenes[n];
    const int* corners = b.triangles[uint32_t(b.seen[n][pixel])];
    int portrait = s.portrait;
    V3 on_screen[3];
    for (int k = 0; k < 3; k++) on_screen[k] = from_lens(s, b.vertices[n][corners[k]]);
    V3 w = barycentric(on_screen, pixel % WIDTH + 0.5f, pixel / WIDTH + 0.5f);
    float weights[3] = {clamp(w.x), clamp(w.y), clamp(w.z)}, from_margin = 0, x_mm = 0, y_mm = 0;
    for (int k = 0; k < 3; k++) {
        at.point = at.point + b.vertices[n][corners[k]] * weights[k];
        at.normal = at.normal + b.normals[n][corners[k]] * weights[k];
        from_margin += b.from_margin[corners[k]] * weights[k];
        x_mm += b.skin_points[portrait][corners[k]][0] * weights[k];
        y_mm += b.skin_points[portrait][corners[k]][1] * weights[k];
    }
    at.normal = unit(at.normal);

    // The far eye's cornea can stand out in front of skin that lies well behind it.
    int eye = at.point.x > 0;
    EyeHit ball = hit_eye(s, eye, at.ray);
    bool in_socket = from_margin < -1.001f;
    float gap = length(at.point - s.lens) - ball.distance;
    bool on_ball = gap > (from_margin < 0 ? 0 : 6) && (in_socket || from_margin < 0 || ball.on_cornea);
    if (on_ball) at = {s.lens + at.ray * ball.distance, ball.normal, at.ray, 0};
    bool is_eye = on_ball || in_socket;
    at.lit = key_light_at(b, n, at.point, is_eye ? V3{0, 0, 0.6f} : at.normal, hash(pixel, n));
    if (is_eye) return shade_eye(s, eye, at, on_ball && ball.on_cornea, b.tones[portrait]);
    V3 skin = shade_skin(s, at, photo_at(b, portrait, x_mm, y_mm), b.tones[portrait], from_margin);
    float strand = strands(s, {at.point.z, at.point.y, 0});
    return mix(skin, hair(s, strand), ramp(-4, 4, fminf(-32 - at.point.z, at.point.y + 2) + 20 * (strand - 0.5f)));
}

FN void draw_pixel(const Buffers& b, int n, int pixel) {
    const Scene& s = b.scenes[n];
    float x = (pixel % WIDTH + 0.5f) / WIDTH, y = (pixel / WIDTH + 0.5f) / WIDTH;
    Spot at = {grey(0), grey(0), unit(s.rays[0] * x + s.rays[1] * y + s.rays[2]), 0};
    bool on_head = b.seen[n][pixel] != NOTHING;
    V3 colour = on_head ? shade_head(b, n, pixel, at) : backdrop(s, x, y);
    colour = mix(prop_light(s) * 0.008f, colour, expf(-b.lashes[n][pixel]));
    if (s.glasses) colour = with_glasses(s, at.ray, colour, on_head ? length(at.point - s.lens) : 1e6f);
    colour = with_hair(s, at.ray, colour, on_head ? at.point.z : -200);
    colour = with_sticks(s, x, y, colour, b.tones[int(s.portrait)] * s.skin_tint);
    b.pictures[n][0][pixel] = clamp(colour.x, 0, 20);
    b.pictures[n][1][pixel] = clamp(colour.y, 0, 20);
    b.pictures[n][2][pixel] = clamp(colour.z, 0, 20);
}

extern "C" int render(const void* pointers, int count) {
    Buffers b;
    memcpy(&b, pointers, sizeof b);
    int status = run_all(count, TRIANGLES, TASK(int n, int i) { draw_triangle(b, n, i); });
    status |= run_all(count, 2 * LASHES, TASK(int n, int i) { draw_lash(b, n, i); });
    return status | run_all(count, HEIGHT * WIDTH, TASK(int n, int i) { draw_pixel(b, n, i); });
}
