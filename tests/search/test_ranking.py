import random

import numpy as np
import pytest

from j2cs.search.documents import DocumentSearch, index_documents
from j2cs.search.ranking.bags import Bags
from j2cs.search.ranking.collection import Document, collect
from j2cs.search.ranking.stored import encode_record
from j2cs.search.ranking.terms import question_stems
from j2cs.search.ranking.translation import Decoder, learn_table

SHOP = [
    Document("", "Basket", "What a customer is about to buy."),
    Document("total", "Basket", "Adds up the prices of the items.", result="Money"),
    Document("applyCoupon", "Basket", "Takes a discount off.", "String code", details="printed on the voucher"),
    Document("ship", "Order", "Hands the parcel to the courier."),
    Document("getpostcode", "Address"),
]


def search(bundle, documents, question):
    return [
        documents[row].name for row, _ in DocumentSearch(bundle, index_documents(bundle, documents)).search(question)
    ]


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("sum of the prices", "total"),
        ("redeem a voucher", "applyCoupon"),
        ("send the parcel", "ship"),
        ("postcode", "getpostcode"),
        ("Basket.total()", "total"),
    ],
)
def test_documents_are_found_by_any_of_their_words(bundle, question, name):
    assert search(bundle, SHOP, question)[0] == name


def test_nothing_fits_nonsense(bundle):
    assert search(bundle, SHOP, "xqzzy wvvk") == search(bundle, SHOP, "") == []


def test_one_document_is_enough_even_without_words(bundle):
    assert search(bundle, [Document("sendEmail", "Mailer")], "send an email") == ["sendEmail"]
    assert search(bundle, [Document("名前", "人")], "send an email") == []


def test_a_damaged_index_is_a_value_error(bundle):
    with pytest.raises(ValueError, match="truncated"):
        DocumentSearch(bundle, index_documents(bundle, SHOP)[:-9])


def test_the_order_of_a_description_is_not_kept():
    sentences = "Copies bytes between two streams", "between streams two Copies bytes"
    assert len({encode_record(collect([Document("copy", "Stream", sentence)])) for sentence in sentences}) == 1


def test_a_question_loses_its_frame_and_the_name_of_the_language():
    assert question_stems("How do I sort these naïve\u2014lists in C#?") == ["sort", "naiv", "list"]


def test_bags_agree_with_lists():
    chance = random.Random(0)
    for _ in range(50):
        lists = [chance.choices(range(9), k=chance.randrange(4)) for _ in range(chance.randint(1, 6))]
        bags = Bags.of(lists)
        assert bags.sums(bags.items.astype(float)).tolist() == list(map(sum, lists))
        assert bags.maxima(bags.items).tolist() == [max(items, default=0) for items in lists]
        assert bags.inverted(9).at(4).tolist() == [row for row, items in enumerate(lists) for i in items if i == 4]


def test_model_1_recovers_a_hidden_dictionary():
    chance = random.Random(0)
    signatures = [chance.sample(range(20), 3) for _ in range(300)]
    texts = [[symbol + 20 for symbol in signature] + [40] for signature in signatures]
    decoder = Decoder(learn_table(Bags.of(texts), Bags.of(signatures), 41, least=0.01), Bags.of([n] for n in range(20)))
    assert decoder.words(np.arange(20, 40)).argmax(axis=1).tolist() == list(range(20))
    assert decoder.symbols(np.array([27, 40]), np.arange(20))[0].argmax() == 7
