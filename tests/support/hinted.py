"""A player who does whatever the hint says."""


def follow_hints(app, target=None):
    """To the game's end. The aim is set once, and no move may be questioned."""
    app.press("roll")
    advice = app.do("hints.aim_at", confirmed=True, target=target)
    while True:
        if box := advice["best"]["box"]:
            app.press("score", box=box)
            assert app.question is None
            if app.view["result"]:
                return
        else:
            for place, is_held in enumerate(app.view["held"]):
                if is_held != (place in advice["places"]):
                    app.press("hold", place=place)
        app.press("roll")
        assert app.question is None
        advice = app.do("hints.hint")
