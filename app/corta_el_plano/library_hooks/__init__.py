"""Every reach into a library's private parts. docs/architecture.md says what each one buys.

A library may change these in any release, so pyproject.toml bounds its version, and
tests/app/library_hooks/ fails when it does.
"""
