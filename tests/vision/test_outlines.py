import cv2
import numpy as np

from lookcoder.vision.outlines import distance_outside, outline

BOX = np.array([60.0, 60, 240, 240])


def test_the_outline_of_a_diagonal_object_leaves_out_its_empty_corners():
    image = np.random.default_rng(0).integers(150, 200, (300, 300, 3), np.uint8)
    cv2.fillConvexPoly(image, np.array([[60, 95], [95, 60], [240, 205], [205, 240]]), (30, 30, 40))
    polygon = BOX[:2] + 180 * outline(image, BOX)
    points = np.array([[150.0, 150], [90, 90], [215, 85], [85, 215]])
    assert (distance_outside(points, np.tile(polygon, (4, 1, 1))) > 0).tolist() == [False, False, True, True]


def test_no_outline_is_made_up_where_nothing_stands_out():
    assert np.isnan(outline(np.full((300, 300, 3), 120, np.uint8), BOX)).all()
