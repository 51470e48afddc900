"""What the page can ask. Each public function is an operation, named `module.function`."""
