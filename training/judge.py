"""Calibrate a fitted network, and measure it, on people whose portraits it has not seen."""

import numpy as np
import pandas as pd
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve, roc_auc_score

from lookcoder.contact.gazenet import GazeNet
from training.camera import photograph
from training.renderer import Renderer

CONTACT_SHARE = 0.08
"""The share of frames with eye contact in the play sessions of Chong et al. (2017)."""
_AGE_EDGES = (1, 3, 6, 14, 50, 85)
_BATCH = 260


def score_renders(network: GazeNet, renderer: Renderer, count: int) -> pd.DataFrame:
    """Return logits and labels, weighted to be a session in which `CONTACT_SHARE` of frames are contact."""
    tables = []
    for _ in range(0, count, _BATCH):
        light, labels = renderer(min(count, _BATCH))
        with torch.no_grad():
            logit = network.eval()(photograph(light).float().expand(-1, 3, -1, -1))[:, 0]
        columns = {"logit": logit, "contact": labels["contact"] > 0.5}
        columns |= {name: labels[name] for name in ("age_years", "aimed")}
        tables.append(pd.DataFrame({name: values.cpu().numpy() for name, values in columns.items()}))
    table = pd.concat(tables, ignore_index=True)
    # Training crowds near misses round the lens, which no session does.
    table = table[table.contact | ~table.aimed]
    share = table.contact.mean()
    weight = np.where(table.contact, CONTACT_SHARE / share, (1 - CONTACT_SHARE) / (1 - share))
    return table.assign(weight=weight)


def calibrate(network: GazeNet, renders: pd.DataFrame) -> float:
    """Rescale the logit to the odds in such a session, and return the threshold with the best F1."""
    line = LogisticRegression(C=100).fit(renders[["logit"]], renders.contact, renders.weight)
    last = network.head[-1]
    with torch.no_grad():
        last.weight[0] *= line.coef_.item()
        last.bias[0] = last.bias[0] * line.coef_.item() + line.intercept_.item()
    scores = line.predict_proba(renders[["logit"]])[:, 1]
    precision, recall, thresholds = precision_recall_curve(
        renders.contact, scores, sample_weight=renders.weight
    )
    f1 = precision * recall / (precision + recall + 1e-9)
    return round(float(thresholds[f1[:-1].argmax()].clip(0.01, 0.99)), 2)


def by_age(renders: pd.DataFrame, threshold: float) -> dict[str, dict[str, float]]:
    called = renders.assign(called=1 / (1 + np.exp(-renders.logit)) >= threshold)
    ages = pd.cut(called.age_years, _AGE_EDGES, right=False)
    return {
        f"{age.left} to {age.right}": {
            "renders": len(rows),
            "roc_auc": round(roc_auc_score(rows.contact, rows.logit), 3),
            "accuracy": round(np.average(rows.called == rows.contact, weights=rows.weight), 3),
            "recall": round(rows.called[rows.contact].mean(), 3),
            "false_alarms": round(rows.called[~rows.contact].mean(), 3),
        }
        for age, rows in called.groupby(ages, observed=True)
    }
