"""The Pose-implicit CNN of Chong et al. (2017, section 3.1.2), in torch. Only training imports this."""

import torch
from torch import Tensor, nn


class PiCNN(nn.Module):
    """From faces, (n, 3, 227, 227) in RGB from 0 to 255, to the logit of contact, yaw, pitch and roll.

    Without `pose` it is the paper's modified AlexNet. `width` scales every layer; 1 is AlexNet's. Batch
    normalisation stands in for AlexNet's response normalisation, without which short schedules learn nothing.
    """

    def __init__(self, *, pose: bool = True, width: float = 1.0) -> None:
        super().__init__()
        a, b, c, hidden = (max(8, round(n * width / 8) * 8) for n in (96, 256, 384, 4096))
        self.shared = nn.Sequential(
            *_convolution(3, a, size=7, stride=2, pooled=True),
            *_convolution(a, b, size=5, stride=2, pooled=True),
            *_convolution(b, c),
            *_convolution(c, c),
            *_convolution(c, b, pooled=True),
            nn.Flatten(),
            *_connected(b * 6 * 6, hidden),
        )
        self.contact = nn.Sequential(*_connected(hidden, hidden), nn.Linear(hidden, 1))
        self.pose = nn.Sequential(*_connected(hidden, hidden), nn.Linear(hidden, 3)) if pose else None

    def forward(self, faces: Tensor) -> Tensor:
        shared = self.shared(faces / 64 - 2)
        return torch.cat(
            [branch(shared) for branch in (self.contact, self.pose) if branch is not None], dim=1
        )


def _convolution(
    before: int, after: int, size: int = 3, stride: int = 1, pooled: bool = False
) -> list[nn.Module]:
    convolution = nn.Conv2d(before, after, size, stride, size // 2, bias=False)
    # Pooling first gives the same features as pooling last, for a quarter of the normalising.
    pooling = [nn.MaxPool2d(3, 2)] if pooled else []
    return [convolution, *pooling, nn.BatchNorm2d(after), nn.ReLU()]


def _connected(before: int, after: int) -> list[nn.Module]:
    return [nn.Linear(before, after), nn.ReLU(), nn.Dropout(0.5)]
