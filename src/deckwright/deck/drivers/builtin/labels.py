"""The few words of page furniture that a document does not supply."""

from typing import NamedTuple


class Labels(NamedTuple):
    agenda: str
    overview: str
    language: str = "en"


_LABELS = {
    "en": Labels("Agenda", "Overview"),
    "zh": Labels("目录", "概述"),
    "zh-tw": Labels("目錄", "概述"),
    "ja": Labels("目次", "概要"),
    "ko": Labels("목차", "개요"),
    "ar": Labels("المحتويات", "نظرة عامة"),
    "he": Labels("תוכן העניינים", "סקירה"),
    "ru": Labels("Содержание", "Обзор"),
    "de": Labels("Agenda", "Überblick"),
    "fr": Labels("Sommaire", "Aperçu"),
    "es": Labels("Índice", "Resumen"),
    "pt": Labels("Agenda", "Visão geral"),
    "it": Labels("Indice", "Panoramica"),
    "nl": Labels("Agenda", "Overzicht"),
    "pl": Labels("Spis treści", "Przegląd"),
    "cs": Labels("Obsah", "Přehled"),
    "uk": Labels("Зміст", "Огляд"),
    "tr": Labels("İçindekiler", "Genel bakış"),
    "sv": Labels("Innehåll", "Översikt"),
    "da": Labels("Indhold", "Oversigt"),
    "nb": Labels("Innhold", "Oversikt"),
    "no": Labels("Innhold", "Oversikt"),
    "fi": Labels("Sisältö", "Yleiskatsaus"),
    "el": Labels("Περιεχόμενα", "Επισκόπηση"),
    "fa": Labels("فهرست مطالب", "نمای کلی"),
    "hi": Labels("विषय-सूची", "अवलोकन"),
    "th": Labels("สารบัญ", "ภาพรวม"),
    "vi": Labels("Nội dung", "Tổng quan"),
    "id": Labels("Daftar isi", "Ikhtisar"),
}


def labels_for(language: str) -> Labels:
    tag = language.lower()
    tag = "zh-tw" if tag.startswith(("zh-tw", "zh-hk", "zh-hant")) else tag.partition("-")[0]
    return _LABELS.get(tag, _LABELS["en"])._replace(language=tag)
