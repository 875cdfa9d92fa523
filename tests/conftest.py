import os

import pytest
from hypothesis import settings

# A test that wants a service points it at loopback, and unsets this.
os.environ["AQUASCOPE_OFFLINE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.e2e.driver")
