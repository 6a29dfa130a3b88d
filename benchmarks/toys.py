"""Objects outside COCO's classes, for teaching by example: rendered toys, and things cut from photographs.

Each comes as cut-out views for the video and one teaching picture, which differs in angle, scale and light.
"""

import cv2
import numpy as np
from skimage import data

from benchmarks.common import WORK
from lookcoder.core.images import to_jpeg
from lookcoder.simulation.scene import Panel

RED, YELLOW, BLUE, GREEN = (0.8, 0.05, 0.04), (0.9, 0.7, 0.03), (0.04, 0.15, 0.75), (0.05, 0.55, 0.1)
WHITE, BLACK, ORANGE, PURPLE = (0.85, 0.85, 0.82), (0.02, 0.02, 0.02), (0.9, 0.3, 0.02), (0.4, 0.08, 0.55)
WOOD, GREY, PINK = (0.6, 0.38, 0.17), (0.4, 0.42, 0.45), (0.9, 0.35, 0.5)
# A part is a ball or a box, with its centre, its half sizes and its colour. y is up and z to the front.
TOYS = {
    "duck": [
        ("ball", (0, -0.3, 0), (0.75, 0.5, 0.5), YELLOW),
        ("ball", (0.4, 0.4, 0), 0.36, YELLOW),
        ("ball", (0.8, 0.33, 0), (0.22, 0.07, 0.17), ORANGE),
        ("ball", (-0.7, 0, 0), (0.2, 0.25, 0.15), YELLOW),
    ]
    + [("ball", (0.53, 0.5, z), 0.05, BLACK) for z in (-0.3, 0.3)],
    "rings": [
        ("ball", (0, -0.7 + 0.3 * i, 0), (0.75 - 0.12 * i, 0.19, 0.75 - 0.12 * i), c)
        for i, c in enumerate([BLUE, GREEN, YELLOW, ORANGE, RED])
    ]
    + [("ball", (0, 0.8, 0), 0.17, WHITE)],
    "rattle": [
        ("ball", (0.35, 0.4, 0), 0.5, PINK),
        ("ball", (0.35, 0.4, 0), (0.58, 0.1, 0.58), WHITE),
        ("box", (0.35, -0.35, 0), (0.08, 0.45, 0.08), WHITE),
        ("ball", (0.35, -0.8, 0), 0.2, BLUE),
    ],
    "robot": [
        ("box", (0, 0, 0), (0.35, 0.38, 0.22), GREY),
        ("box", (0, 0.62, 0), 0.22, GREY),
        ("box", (0, 0.05, 0.22), (0.2, 0.15, 0.02), GREEN),
    ]
    + [
        part
        for x in (-1, 1)
        for part in [
            ("box", (0.2 * x, -0.65, 0), (0.11, 0.3, 0.14), BLUE),
            ("box", (0.48 * x, 0, 0), (0.09, 0.33, 0.09), RED),
            ("ball", (0.1 * x, 0.66, 0.22), 0.06, YELLOW),
        ]
    ],
    "blocks": [
        ("box", centre, 0.27, c)
        for centre, c in [
            ((-0.58, -0.56, 0), RED),
            ((0, -0.56, 0.05), WOOD),
            ((0.58, -0.56, 0), GREEN),
            ((-0.3, 0, 0), BLUE),
            ((0.3, 0, 0), YELLOW),
            ((0, 0.56, 0), ORANGE),
        ]
    ],
    "mushroom": [
        ("ball", (0, 0.25, 0), (0.8, 0.42, 0.8), RED),
        ("ball", (0, -0.35, 0), (0.3, 0.55, 0.3), WHITE),
    ]
    + [("ball", (0.56 * np.cos(a), 0.5, 0.56 * np.sin(a)), 0.11, WHITE) for a in np.arange(7) * 0.9],
    "caterpillar": [
        ("ball", (-0.75 + 0.34 * i, -0.3 + 0.2 * np.sin(1.5 * i), 0), 0.24, GREEN) for i in range(5)
    ]
    + [
        ("ball", (0.75, 0.15, 0), 0.28, RED),
        ("box", (0.7, 0.55, 0), (0.02, 0.16, 0.02), BLACK),
        ("box", (0.85, 0.55, 0), (0.02, 0.16, 0.02), BLACK),
    ],
    "wagon": [
        ("box", (0, -0.2, 0), (0.8, 0.2, 0.35), WOOD),
        ("box", (-0.4, 0.25, 0), (0.3, 0.28, 0.33), PURPLE),
        ("box", (0.45, 0.25, 0), (0.1, 0.3, 0.1), BLACK),
    ]
    + [("ball", (x, -0.5, z), (0.26, 0.26, 0.07), RED) for x in (-0.5, 0.5) for z in (-0.42, 0.42)],
    "octopus": [("ball", (0, 0.25, 0), (0.48, 0.55, 0.48), PURPLE)]
    + [
        ("ball", (r * np.cos(a), -0.2 - 0.4 * r, r * np.sin(a)), 0.15, PURPLE)
        for a in np.arange(8) * 0.785
        for r in (0.4, 0.6, 0.8)
    ]
    + [("ball", (x, 0.3, 0.42), 0.11, WHITE) for x in (-0.17, 0.17)],
    "xylophone": [
        ("box", (-0.7 + 0.28 * i, -0.1, 0), (0.11, 0.65 - 0.07 * i, 0.05), c)
        for i, c in enumerate([RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE])
    ]
    + [("box", (0, y, -0.1), (0.9, 0.05, 0.06), WOOD) for y in (-0.3, 0.1)],
}
CUTOUTS = {
    "helmet": (data.astronaut, (275, 340, 510, 512)),
    "shuttle": (data.astronaut, (350, 0, 475, 290)),
    "engine": (lambda: data.stereo_motorcycle()[0], (290, 220, 490, 390)),
    "coin": (lambda: cv2.cvtColor(data.coins(), cv2.COLOR_GRAY2RGB), (312, 153, 382, 220)),
}
NAMES = [*TOYS, *CUTOUTS]


def render(parts, turn_deg, height_deg, light, size, floor=None):
    import mitsuba as mi

    mi.set_variant("scalar_rgb")
    move = mi.ScalarTransform4f
    turn, height = np.radians([turn_deg, height_deg])
    eye = (5.2 if floor else 4.2) * np.array(
        [np.sin(turn) * np.cos(height), np.sin(height), np.cos(turn) * np.cos(height)]
    )
    film = {"type": "hdrfilm", "width": size, "height": size, "pixel_format": "rgba"}
    scene = {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": 3, "hide_emitters": True},
        "sensor": {
            "type": "perspective",
            "fov": 32,
            "to_world": move().look_at(eye.tolist(), [0, 0, 0], [0, 1, 0]),
            "film": film,
        },
        "sky": {"type": "constant", "radiance": {"type": "rgb", "value": 0.55}},
        "sun": {
            "type": "directional",
            "direction": light[:3],
            "irradiance": {"type": "rgb", "value": light[3:]},
        },
    }
    if floor:
        parts = [
            *parts,
            ("box", (0, -1.05, 0), (30, 0.1, 30), floor),
            ("box", (0, 0, -3), (30, 30, 0.1), WHITE),
        ]
    for index, (kind, centre, half, colour) in enumerate(parts):
        place = move().translate(list(map(float, centre))).scale(np.broadcast_to(half, 3).tolist())
        paint = {"type": "roughplastic", "diffuse_reflectance": {"type": "rgb", "value": list(colour)}}
        scene[f"part{index}"] = (
            {"type": "cube", "to_world": place, "bsdf": paint} if kind == "box" else _ball(mi, place, paint)
        )
    image = np.array(mi.render(mi.load_dict(scene), spp=8))
    return (image.clip(0, 1) ** [1 / 2.2, 1 / 2.2, 1 / 2.2, 1] * 255).astype(np.uint8)


def _ball(mi, place, paint):
    """Mitsuba's own spheres cannot be squashed, so this is a mesh."""
    path = WORK / "toys" / "ball.obj"
    if not path.exists():
        rows, columns = 16, 24
        grid = [(np.pi * i / rows, 2 * np.pi * j / columns) for i in range(rows + 1) for j in range(columns)]
        points = [f"{np.sin(a) * np.cos(b)} {np.cos(a)} {np.sin(a) * np.sin(b)}" for a, b in grid]
        corners = [
            (i * columns + j + 1, i * columns + (j + 1) % columns + 1)
            for i in range(rows)
            for j in range(columns)
        ]
        faces = [" ".join(f"{n}//{n}" for n in (a, b, b + columns, a + columns)) for a, b in corners]
        path.write_text(
            "\n".join([*(f"{k} {p}" for k in ("v", "vn") for p in points), *(f"f {f}" for f in faces)])
        )
    return {"type": "obj", "filename": str(path), "to_world": place, "bsdf": paint}


def _made(name):
    """Return an object's views, and the path of its teaching picture."""
    folder = WORK / "toys"
    folder.mkdir(parents=True, exist_ok=True)
    picture, stored = folder / f"{name}.jpg", folder / f"{name}.npy"
    if not stored.exists():
        rng = np.random.default_rng(NAMES.index(name))
        if name in TOYS:
            views = [
                render(TOYS[name], turn, 12, [-1, -1, -1, 2, 2, 2], 220) for turn in np.linspace(-45, 10, 12)
            ]
            floor = [WOOD, GREY, (0.15, 0.2, 0.3)][rng.integers(3)]
            lesson = render(TOYS[name], 35, 30, [1, -1.5, -0.4, 2.6, 2.0, 1.3], 360, floor)[..., :3]
        else:
            views, lesson = _cut_out(*CUTOUTS[name], rng)
        picture.write_bytes(to_jpeg(np.ascontiguousarray(lesson), 90))
        np.save(stored, views)
    return np.load(stored), picture


def _cut_out(photograph, box, rng):
    x1, y1, x2, y2 = box
    thing = cv2.cvtColor(photograph()[y1:y2, x1:x2], cv2.COLOR_RGB2RGBA)
    height, width = thing.shape[:2]
    thing[..., 3] = cv2.ellipse(
        np.zeros((height, width), np.uint8), ((width / 2, height / 2), (width, height), 0), 255, -1
    )

    def turned(angle, side, squash):
        matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, side / max(height, width) * 0.8) * [
            [squash],
            [1],
        ]
        matrix[:, 2] += side / 2 - matrix @ [width / 2, height / 2, 1]
        return cv2.warpAffine(thing, matrix, (side, side))

    lesson = turned(30, 340, 0.8)
    cloth = cv2.cvtColor(data.gravel()[:340, :340] // 4 + 120, cv2.COLOR_GRAY2RGB)
    lit = 255 * (lesson[..., :3] / 255) ** 0.75 * rng.uniform(0.8, 1, 3)
    return [turned(a, 220, 1) for a in np.linspace(-20, 10, 12)], np.where(
        lesson[..., 3:] > 200, lit, cloth
    ).astype(np.uint8)


def teaching_picture(name):
    return _made(name)[1]


def toy_panel(name, rng):
    """Return an object, 7 to 16 degrees across, that turns and moves."""
    scale = rng.uniform(0.6, 1.25)
    views = [
        cv2.resize(view, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) for view in _made(name)[0]
    ]
    x, y, width, height = cv2.boundingRect((views[len(views) // 2][..., 3] > 200).astype(np.uint8))
    return Panel(views, [(name, np.array([x, y, x + width, y + height], float))], sway_px=rng.uniform(0, 40))
