"""The address of a review. Other pages link to one without loading the coach."""


def review_link(id_: str, seat: int = 0, decision: int | None = None) -> str:
    """Seats and decisions count from 0. Without a decision it opens on the worst mistake."""
    link = f"#review={id_}&seat={seat}" if seat else f"#review={id_}"
    return link if decision is None else f"{link}&decision={decision}"
