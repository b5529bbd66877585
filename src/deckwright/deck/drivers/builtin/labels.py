"""The few words of page furniture that a document does not supply."""

from typing import NamedTuple


class Labels(NamedTuple):
    agenda: str
    overview: str
    excerpt: str
    language: str = "en"


_LABELS = {
    "en": Labels("Agenda", "Overview", "Excerpt"),
    "zh": Labels("目录", "概述", "节选"),
    "zh-tw": Labels("目錄", "概述", "節選"),
    "ja": Labels("目次", "概要", "抜粋"),
    "ko": Labels("목차", "개요", "발췌"),
    "ar": Labels("المحتويات", "نظرة عامة", "مقتطف"),
    "he": Labels("תוכן העניינים", "סקירה", "קטע"),
    "ru": Labels("Содержание", "Обзор", "Выдержка"),
    "de": Labels("Agenda", "Überblick", "Auszug"),
    "fr": Labels("Sommaire", "Aperçu", "Extrait"),
    "es": Labels("Índice", "Resumen", "Extracto"),
    "pt": Labels("Agenda", "Visão geral", "Excerto"),
    "it": Labels("Indice", "Panoramica", "Estratto"),
    "nl": Labels("Agenda", "Overzicht", "Fragment"),
    "pl": Labels("Spis treści", "Przegląd", "Fragment"),
    "cs": Labels("Obsah", "Přehled", "Výňatek"),
    "uk": Labels("Зміст", "Огляд", "Уривок"),
    "tr": Labels("İçindekiler", "Genel bakış", "Alıntı"),
    "sv": Labels("Innehåll", "Översikt", "Utdrag"),
    "da": Labels("Indhold", "Oversigt", "Uddrag"),
    "nb": Labels("Innhold", "Oversikt", "Utdrag"),
    "no": Labels("Innhold", "Oversikt", "Utdrag"),
    "fi": Labels("Sisältö", "Yleiskatsaus", "Ote"),
    "el": Labels("Περιεχόμενα", "Επισκόπηση", "Απόσπασμα"),
    "fa": Labels("فهرست مطالب", "نمای کلی", "گزیده"),
    "hi": Labels("विषय-सूची", "अवलोकन", "अंश"),
    "th": Labels("สารบัญ", "ภาพรวม", "บางส่วน"),
    "vi": Labels("Nội dung", "Tổng quan", "Trích đoạn"),
    "id": Labels("Daftar isi", "Ikhtisar", "Kutipan"),
}


def labels_for(language: str) -> Labels:
    tag = language.lower()
    tag = "zh-tw" if tag.startswith(("zh-tw", "zh-hk", "zh-hant")) else tag.partition("-")[0]
    return _LABELS.get(tag, _LABELS["en"])._replace(language=tag)
