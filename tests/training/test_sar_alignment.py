import pytest
import torch
from torch.nn.functional import normalize

from j2cs_training.sar.adversarial import AdversarialSettings, adversarial
from j2cs_training.sar.alignment import AlignmentSettings, align
from j2cs_training.sar.geometry import best_matches, criterion, nearest_rotation, procrustes
from j2cs_training.sar.refinement import RefinementSettings, refine
from j2cs_training.sar.seeds import name_matches

DIMENSIONS = 16
ROWS = 400
NO_SEEDS = torch.empty(0, 2, dtype=torch.long)
QUICK = AdversarialSettings(rounds=6, passes=10, batch=64, hidden=64, mapping_rate=0.05)


def spaces(seed, noise=0.02):
    """Clustered vectors, a rotation, and the same vectors turned by it."""
    random = torch.Generator().manual_seed(seed)
    centres = torch.randn(24, DIMENSIONS, generator=random)
    source = normalize(centres[torch.arange(ROWS) % 24] + 0.3 * torch.randn(ROWS, DIMENSIONS, generator=random))
    rotation = nearest_rotation(torch.randn(DIMENSIONS, DIMENSIONS, generator=random))
    return source, rotation, normalize(source @ rotation + noise * torch.randn(source.shape, generator=random))


def disturbed(rotation, amount):
    return nearest_rotation(rotation + amount * torch.randn(rotation.shape, generator=torch.Generator().manual_seed(9)))


def error(mapping, rotation):
    return ((mapping - rotation).norm() / rotation.norm()).item()


def own_rows(count):
    return torch.arange(count)[:, None].repeat(1, 2)


@pytest.mark.parametrize("seed", range(3))
def test_seeding_recovers_a_rotation(seed):
    source, rotation, target = spaces(seed)
    assert error(procrustes(source[:60], target[:60]), rotation) < 0.05


@pytest.mark.parametrize("seed", range(3))
def test_adversarial_training_recovers_a_rotation_without_pairs(seed):
    source, rotation, target = spaces(seed)
    start = disturbed(rotation, 0.2)
    assert error(start, rotation) > 0.5
    assert error(adversarial(source, target.flip(0), start, QUICK, seed=seed), rotation) < 0.25


def test_adversarial_training_keeps_a_start_that_it_cannot_beat():
    source, rotation, target = spaces(0, noise=0)
    assert adversarial(source, target, rotation, QUICK, seed=0).equal(rotation)


@pytest.mark.parametrize("seed", range(3))
def test_refinement_recovers_a_rotation_without_pairs(seed):
    source, rotation, target = spaces(seed)
    start = disturbed(rotation, 0.15)
    assert error(start, rotation) > 0.35
    assert error(refine(source, target.flip(0), start, NO_SEEDS, RefinementSettings()), rotation) < 0.03


def test_refinement_changes_nothing_when_no_pair_is_close_enough():
    source, rotation, target = spaces(0)
    start = disturbed(rotation, 0.15)
    assert refine(source, target, start, NO_SEEDS, RefinementSettings(threshold=0.9999)).equal(start)


def test_the_later_stages_make_up_for_too_few_seeds_and_repeat_exactly():
    source, rotation, target = spaces(1)

    def aligned(stages):
        return align(source, target, own_rows(13), stages, AlignmentSettings(QUICK), seed=4)

    assert error(aligned("S"), rotation) > 0.2
    assert error(aligned("S+A+R"), rotation) < 0.03
    assert aligned("S+A").equal(aligned("S+A"))


def test_without_seeding_the_seeds_are_not_used():
    source, _, target = spaces(1)
    mappings = [align(source, target, seeds, "R", AlignmentSettings(), seed=0) for seeds in (own_rows(99), NO_SEEDS)]
    assert mappings[0].equal(mappings[1])


def test_the_criterion_falls_as_the_mapping_worsens():
    source, rotation, target = spaces(2)
    values = [criterion(source @ disturbed(rotation, amount), target) for amount in (0, 0.1, 0.3)]
    assert values[0] > values[1] > values[2]


def test_csls_passes_over_a_target_that_is_close_to_everything():
    angles = torch.tensor([0.0, *[0.5] * 10]), torch.tensor([0.3, -0.35])
    source, target = (torch.stack([angle.cos(), angle.sin()], 1) for angle in angles)
    assert (source @ target.T)[0].argmax() == 0
    assert best_matches(source, target).targets[0] == 1


@pytest.mark.parametrize(
    ("java", "dotnet", "is_type", "matches"),
    [
        ("java.lang.Math#round", "System.Math.Round", False, True),
        ("java.util.Random#<init>", "System.Random.#ctor", False, True),
        ("java.lang.Thread#getName", "System.Threading.Thread.Name", False, True),
        ("java.lang.Thread#isAlive", "System.Threading.Thread.IsAlive", False, True),
        ("java.lang.Double#MAX_VALUE", "System.Double.MaxValue", False, True),
        ("java.util.Collection#add", "System.Collections.Generic.ICollection`1.Add", False, True),
        ("java.io.IOException", "System.IO.IOException", True, True),
        ("java.util.List#add", "System.Collections.Generic.Dictionary`2.Add", False, False),
        ("java.lang.Thread#state", "System.Threading.Thread.State", True, False),
    ],
)
def test_seeds_have_the_same_type_and_member_name(java, dotnet, is_type, matches):
    assert name_matches([java], [dotnet], [is_type]).tolist() == ([[0, 0]] if matches else [])


def test_of_two_namesakes_the_more_used_is_the_seed():
    java = ["java.lang.Math", "java.util.List", "java.awt.List"]
    dotnet = ["System.Collections.Generic.List`1", "System.Collections.IList"]
    assert name_matches(java, dotnet, [True, True]).tolist() == [[1, 0]]
