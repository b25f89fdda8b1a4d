"""Teacher models and distillation targets."""
