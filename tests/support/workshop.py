"""Taking the course as a learner would."""

from mcp_new import project as projects
from mcp_new.workshop import checker
from mcp_new.workshop.journey import Journey

from . import cli


def workshop(root, *args, **options):
    return cli("workshop", *args, cwd=root, **options)


def journey(root):
    return Journey.of(projects.load(root))


def miss(root, number):
    """What a lesson's check finds wrong, without moving on."""
    learner = journey(root)
    return checker.check(learner, learner.course.lessons[number - 1]).miss
