"""Real touches, as Chromium gets them from a screen."""

import time


def centre(control):
    spot = control.bounding_box()
    return spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2


class Fingers:
    """Each event says when it was made, however long a busy machine takes to deliver it."""

    def __init__(self, page):
        self.device, self.points, self.time = page.context.new_cdp_session(page), {}, 0

    def down(self, x, y, finger=0, after=None):
        """With `after`, it lands that many seconds after the last event."""
        if not self.points:
            self.time = self.time + after if after else time.time()
        self.points[finger] = {"x": x, "y": y, "id": finger}
        self._send("touchStart", self.points.values())

    def slide(self, across, down, finger=0):
        point = self.points[finger]
        for _ in range(3):
            point.update(x=point["x"] + across / 3, y=point["y"] + down / 3)
            self._send("touchMove", self.points.values())

    def up(self, finger=0):
        self._send("touchEnd", [self.points.pop(finger)])

    def cancel(self):
        self.points.clear()
        self._send("touchCancel", [])

    def tap(self, x, y, slip=None, after=None):
        self.down(x, y, after=after)
        if slip:
            self.slide(*slip)
        self.up()

    def _send(self, kind, points):
        self.time += 0.008
        event = {"type": kind, "touchPoints": list(points), "timestamp": self.time}
        self.device.send("Input.dispatchTouchEvent", event)
