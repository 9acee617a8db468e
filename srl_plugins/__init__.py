"""Semantic role labelling that learns from parse trees and rules.

Python imports this file at start-up (see `compat`), so it stays empty of imports.
`srl_plugins.plugin` registers the components with AllenNLP.
"""

__version__ = "0.1.0"
