"""What the page asks of the engine: stored games, links, records and views, all as JSON.

Nothing here is public API; the stored format and the links that it reads are.
"""

from typing import Any

Json = dict[str, Any]
