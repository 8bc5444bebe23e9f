"""What a sequel remembers of the campaigns before it."""

from pydantic import Field

from sfprint.files.models.fields import Count, Id, Model, Name


class Episode(Model):
    title: str = ""
    text: str = ""


class PastCareer(Model):
    id: Id
    text: str


class PrequelView(Model):
    """Players read all of this."""

    name: Name
    sessions: Count = 0
    trips: Count = 0
    surveyed: Count = 0
    episodes: tuple[Episode, ...] = Field((), description="A few sentences for each session.")
    ships: tuple[Episode, ...] = Field((), description="What became of each ship.")
    dead: tuple[str, ...] = ()
    careers: tuple[PastCareer, ...] = Field((), description="Of those who came through the new Gate, by their ids.")


class Prequel(PrequelView):
    plots: tuple[str, ...] = Field((), description="Those of its threads, which are laid again only if no other fits.")
    scenes: tuple[str, ...] = Field((), description="The titles of those that the group met, which are not rolled.")
