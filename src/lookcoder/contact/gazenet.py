"""The default eye-contact network, in torch. Only training imports this."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lookcoder.contact.eye_band import EYE_ROW_PX, WIDTH

OUTPUTS = {"contact": 1, "gaze": 2, "gaze_spread": 2, "head": 2, "shut": 1}
"""The output's columns. The first is the logit of eye contact; the others only teach geometry."""
_SIGNS_IN_A_MIRROR = (1, -1, 1, 1, 1, -1, 1, 1)

_EYE_ROWS, _EYE_COLUMNS = slice(EYE_ROW_PX - 20, EYE_ROW_PX + 20), slice(8, WIDTH // 2)
_CELLS = 3 * 4
"""What is left of an eye, or of the halved band, after four strides of two."""


class GazeNet(nn.Module):
    """From eye bands, (n, 3, HEIGHT, WIDTH) in RGB from 0 to 255, to `OUTPUTS`. It sees them in grey.

    One branch reads each eye, the second mirrored. Another reads the head's pose from the whole band.
    """

    def __init__(self, widths: tuple[int, int, int, int] = (16, 32, 64, 96)) -> None:
        super().__init__()
        self.eye = nn.Sequential(
            *(_convolution(1, widths[0], stride=2, size=5), nn.ReLU()),
            *(_convolution(widths[0], widths[0]), nn.ReLU()),
            *_tower(*widths, outputs=128),
        )
        self.face = nn.Sequential(
            _convolution(1, 24, stride=2, size=5), nn.ReLU(), *_tower(24, 48, 64, 64, outputs=64)
        )
        self.head = nn.Sequential(
            *_dense(2 * 128 + 64, 256), nn.Linear(256, 192), nn.ReLU(), nn.Linear(192, sum(OUTPUTS.values()))
        )

    def forward(self, bands: Tensor) -> Tensor:
        grey = 0.299 * bands[:, :1] + 0.587 * bands[:, 1:2] + 0.114 * bands[:, 2:]
        if self.training:
            return self._read(grey)
        # A mirrored face makes the same contact, and two readings err less than one.
        straight, mirrored = self._read(torch.cat([grey, grey.flip(3)])).chunk(2)
        return (straight + mirrored * mirrored.new_tensor(_SIGNS_IN_A_MIRROR)) / 2

    def _read(self, grey: Tensor) -> Tensor:
        eyes = torch.cat([grey, grey.flip(3)])[:, :, _EYE_ROWS, _EYE_COLUMNS]
        left, right = self.eye(_standard(eyes)).chunk(2)
        face = self.face(_standard(functional.avg_pool2d(grey, 2)))
        outputs: Tensor = self.head(torch.cat([left, right, face], dim=1))
        return outputs


def _standard(pictures: Tensor) -> Tensor:
    centred = pictures - pictures.mean(dim=(2, 3), keepdim=True)
    return centred * torch.rsqrt(centred.square().mean(dim=(2, 3), keepdim=True) + 16)


def _tower(first: int, second: int, third: int, last: int, outputs: int) -> list[nn.Module]:
    return [
        *(_convolution(first, second, stride=2), nn.ReLU(), _Residual(second)),
        *(_convolution(second, third, stride=2), nn.ReLU(), _Residual(third)),
        *(_convolution(third, last, stride=2), nn.ReLU(), nn.Flatten()),
        *_dense(last * _CELLS, outputs),
    ]


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = nn.Sequential(_convolution(width, width), nn.ReLU(), _convolution(width, width))

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.change(features))


def _convolution(before: int, after: int, stride: int = 1, size: int = 3) -> nn.Module:
    return nn.Sequential(nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after))


def _dense(before: int, after: int) -> list[nn.Module]:
    return [nn.Linear(before, after, bias=False), nn.BatchNorm1d(after), nn.ReLU()]
