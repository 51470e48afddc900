"""User agents, for stand-ins of the devices that cannot be had here."""

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)"
_ON_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {_WEBKIT}"
_ON_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"

IPHONE = f"{_ON_IPHONE} Version/18.5 Mobile/15E148 Safari/604.1"
IPHONE_CHROME = f"{_ON_IPHONE} CriOS/140.0.0.0 Mobile/15E148 Safari/604.1"
IPHONE_WEB_VIEW = f"{_ON_IPHONE} Mobile/15E148"
IPHONE_LINE = f"{_ON_IPHONE} Mobile/15E148 Safari Line/14.1.0"
# An iPad sends this too.
MAC_SAFARI = f"{_ON_MAC} {_WEBKIT} Version/18.5 Safari/605.1.15"
MAC_CHROME = f"{_ON_MAC} {_BLINK} Chrome/140.0.0.0 Safari/537.36"
MAC_FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:140.0) Gecko/20100101 Firefox/140.0"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {_BLINK} Chrome/140.0.0.0 Mobile Safari/537.36"
ANDROID_WEB_VIEW = ANDROID.replace("; K)", "; K; wv)")
