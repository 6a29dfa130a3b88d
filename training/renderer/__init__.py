"""Draws scenes with the C++ beside this file, compiled by nvcc for a GPU and by g++ otherwise."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import normalize

from lookcoder.contact import eye_band
from lookcoder.core.arrays import Arrays
from training.heads import HeadMaker
from training.scenes import Scenes, random_scenes
from training.template import MARGIN, PX_PER_MM, SKIN_PX

_SHADOW_PX = 96
_NVCC = ("nvcc", "-x", "cu", "-arch=native", "--use_fast_math", "--extended-lambda", "-Xcompiler")
# Not -ffast-math: a library built with it changes the whole process's arithmetic when it is loaded.
_GCC = ("g++", "-march=native", "-fno-math-errno", "-fno-trapping-math", "-freciprocal-math")


class Renderer:
    """Make it and call it under the torch device that is to draw."""

    def __init__(self, template: Arrays, portraits: Arrays, width_px: int, *, held_out: bool = False) -> None:
        self._size = (width_px * eye_band.HEIGHT // eye_band.WIDTH, width_px)
        self._maker = HeadMaker(template, portraits, held_out=held_out)
        self._triangles = torch.tensor(template["triangles"], dtype=torch.int32)
        self._skins = torch.tensor(portraits["skins"])
        centre = SKIN_PX // 2
        cheeks = self._skins[:, centre + 30 : centre + 60, centre - 80 : centre + 80]
        self._tones = ((cheeks / 255) ** 2.2).flatten(1, 2).median(dim=1).values

        # Each vertex's distance from the nearest lid margin, in mm; inside the eye it is negative.
        vertices, rings = torch.tensor(template["vertices"]), self._maker.rings
        self._from_margin = torch.cdist(vertices, vertices[rings[:, MARGIN].flatten()]).amin(dim=1)
        self._from_margin[rings[:, 1]], self._from_margin[rings[:, 0]] = -1, -100
        self._library = self._compile(random_scenes(self._maker, 1))

    def __call__(self, count: int) -> tuple[Tensor, dict[str, Tensor]]:
        """Return pictures in linear light, (count, 3, height, width), and their labels."""
        scenes = random_scenes(self._maker, count)
        pictures = torch.empty(count, 3, *self._size)
        buffers = [  # in the order of `Buffers`
            torch.cat([field.reshape(count, -1).float() for field in scenes.fields.values()], dim=1),
            scenes.vertices,
            self._normals(scenes.vertices),
            self._triangles,
            self._from_margin,
            self._maker.skin_points,
            self._skins,
            self._tones,
            torch.full((count, *self._size), -1, dtype=torch.int64),
            torch.full((count, _SHADOW_PX, _SHADOW_PX), -1, dtype=torch.int64),
            torch.zeros(count, *self._size),
            pictures,
        ]
        buffers = [buffer.contiguous() for buffer in buffers]
        pointers = (ctypes.c_void_p * len(buffers))(*(buffer.data_ptr() for buffer in buffers))
        if status := self._library.render(pointers, count):
            raise RuntimeError(f"rendering failed with CUDA error {status}")
        return pictures, scenes.labels

    def _normals(self, vertices: Tensor) -> Tensor:
        triangles = self._triangles[self._from_margin[self._triangles].amin(dim=1) >= 0]
        a, b, c = (vertices[:, corner] for corner in triangles.T)
        facing, total = torch.linalg.cross(b - a, c - a), torch.zeros_like(vertices)
        for corner in triangles.T:
            total.index_add_(1, corner, facing)
        return normalize(total, dim=-1)

    def _compile(self, example: Scenes) -> ctypes.CDLL:
        sizes = {
            "WIDTH": self._size[1],
            "HEIGHT": self._size[0],
            "SHADOW_PX": _SHADOW_PX,
            "SKIN_PX": SKIN_PX,
            "PX_PER_MM": PX_PER_MM,
            "VERTICES": len(self._from_margin),
            "TRIANGLES": len(self._triangles),
            "COLUMNS": self._maker.rings.shape[-1],
            "OUTER": self._maker.outer,
        }
        header = [f"#define {name} {value}" for name, value in sizes.items()]
        header += ["struct Scene {", *(_member(name, field) for name, field in example.fields.items()), "};"]
        compiler = _NVCC if self._skins.is_cuda else _GCC
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "scene.h").write_text("\n".join(header))
            library, source = f"{folder}/render.so", str(Path(__file__).with_name("render.cpp"))
            subprocess.run(
                [*compiler, "-fPIC", "-O3", "-shared", "-I", folder, source, "-o", library], check=True
            )
            return ctypes.CDLL(library)


def _member(name: str, field: Tensor) -> str:
    shape = field.shape[1:]
    kind, shape = ("V3", shape[:-1]) if shape[-1:] == (3,) else ("float", shape)
    return f"{kind} {name}{''.join(f'[{size}]' for size in shape)};"
