"""The few words of page furniture that a document does not supply."""

from typing import NamedTuple


class Labels(NamedTuple):
    agenda: str
    overview: str
    #: Follows the title of a page that carries on from the one before.
    continued: str


_LABELS = {
    "en": Labels("Agenda", "Overview", " (cont.)"),
    "zh": Labels("目录", "概述", "（续）"),
    "zh-tw": Labels("目錄", "概述", "（續）"),
    "ja": Labels("目次", "概要", "（続き）"),
    "ko": Labels("목차", "개요", " (계속)"),
    "ar": Labels("المحتويات", "نظرة عامة", " (تابع)"),
    "he": Labels("תוכן העניינים", "סקירה", " (המשך)"),
    "ru": Labels("Содержание", "Обзор", " (продолжение)"),
    "de": Labels("Agenda", "Überblick", " (Forts.)"),
    "fr": Labels("Sommaire", "Aperçu", " (suite)"),
    "es": Labels("Índice", "Resumen", " (cont.)"),
    "pt": Labels("Agenda", "Visão geral", " (cont.)"),
    "it": Labels("Indice", "Panoramica", " (segue)"),
    "nl": Labels("Agenda", "Overzicht", " (vervolg)"),
    "pl": Labels("Spis treści", "Przegląd", " (cd.)"),
    "cs": Labels("Obsah", "Přehled", " (pokrač.)"),
    "uk": Labels("Зміст", "Огляд", " (продовження)"),
    "tr": Labels("İçindekiler", "Genel bakış", " (devam)"),
    "sv": Labels("Innehåll", "Översikt", " (forts.)"),
    "da": Labels("Indhold", "Oversigt", " (fortsat)"),
    "nb": Labels("Innhold", "Oversikt", " (forts.)"),
    "no": Labels("Innhold", "Oversikt", " (forts.)"),
    "fi": Labels("Sisältö", "Yleiskatsaus", " (jatkuu)"),
    "el": Labels("Περιεχόμενα", "Επισκόπηση", " (συνέχεια)"),
    "fa": Labels("فهرست مطالب", "نمای کلی", " (ادامه)"),
    "hi": Labels("विषय-सूची", "अवलोकन", " (जारी)"),
    "th": Labels("สารบัญ", "ภาพรวม", " (ต่อ)"),
    "vi": Labels("Nội dung", "Tổng quan", " (tiếp)"),
    "id": Labels("Daftar isi", "Ikhtisar", " (lanjutan)"),
}


def labels_for(language: str) -> Labels:
    tag = language.lower()
    if tag.startswith(("zh-tw", "zh-hk", "zh-hant")):
        return _LABELS["zh-tw"]
    return _LABELS.get(tag.partition("-")[0], _LABELS["en"])
