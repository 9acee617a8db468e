"""How a model learns: the trainer, the objective, teachers and warm starts."""

# The model calls this package, which reads the model's parts. So the model is always loaded first.
from srl_plugins import models  # noqa: F401
