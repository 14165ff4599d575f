"""Computes every number and draws every figure of the SVM Explainer site."""

__version__ = "2.0.1"
