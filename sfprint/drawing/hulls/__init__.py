"""Ships seen from above, drawn from their figures."""

from sfprint.drawing.hulls.families import hull_class
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.hulls.views import hull_plan, hull_silhouette

__all__ = ["Hull", "hull_class", "hull_plan", "hull_silhouette"]
