"""What must never happen in any browser test."""

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`)))
"""


class Watch:
    """Collects uncaught errors, breaches of the page's policy, and requests to other origins."""

    def __init__(self, origin):
        self.origin, self.faults = origin, []

    def follow(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda error: self.faults.append(error.error.stack))
        context.on("request", self._check)

    def _check(self, request):
        if not request.url.removeprefix("blob:").startswith(self.origin):
            self.faults.append(f"a request left the site: {request.url}")
