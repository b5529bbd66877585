"""The few words of page furniture that a document does not supply."""

from typing import NamedTuple


class Labels(NamedTuple):
    agenda: str
    overview: str
    excerpt: str
    pictures: str
    language: str = "en"


_LABELS = {
    "en": Labels("Agenda", "Overview", "Excerpt", "Pictures"),
    "zh": Labels("目录", "概述", "节选", "图片"),
    "zh-tw": Labels("目錄", "概述", "節選", "圖片"),
    "ja": Labels("目次", "概要", "抜粋", "画像"),
    "ko": Labels("목차", "개요", "발췌", "사진"),
    "ar": Labels("المحتويات", "نظرة عامة", "مقتطف", "صور"),
    "he": Labels("תוכן העניינים", "סקירה", "קטע", "תמונות"),
    "ru": Labels("Содержание", "Обзор", "Выдержка", "Иллюстрации"),
    "de": Labels("Agenda", "Überblick", "Auszug", "Bilder"),
    "fr": Labels("Sommaire", "Aperçu", "Extrait", "Images"),
    "es": Labels("Índice", "Resumen", "Extracto", "Imágenes"),
    "pt": Labels("Agenda", "Visão geral", "Excerto", "Imagens"),
    "it": Labels("Indice", "Panoramica", "Estratto", "Immagini"),
    "nl": Labels("Agenda", "Overzicht", "Fragment", "Afbeeldingen"),
    "pl": Labels("Spis treści", "Przegląd", "Fragment", "Ilustracje"),
    "cs": Labels("Obsah", "Přehled", "Výňatek", "Obrázky"),
    "uk": Labels("Зміст", "Огляд", "Уривок", "Ілюстрації"),
    "tr": Labels("İçindekiler", "Genel bakış", "Alıntı", "Görseller"),
    "sv": Labels("Innehåll", "Översikt", "Utdrag", "Bilder"),
    "da": Labels("Indhold", "Oversigt", "Uddrag", "Billeder"),
    "nb": Labels("Innhold", "Oversikt", "Utdrag", "Bilder"),
    "no": Labels("Innhold", "Oversikt", "Utdrag", "Bilder"),
    "fi": Labels("Sisältö", "Yleiskatsaus", "Ote", "Kuvat"),
    "el": Labels("Περιεχόμενα", "Επισκόπηση", "Απόσπασμα", "Εικόνες"),
    "fa": Labels("فهرست مطالب", "نمای کلی", "گزیده", "تصاویر"),
    "hi": Labels("विषय-सूची", "अवलोकन", "अंश", "चित्र"),
    "th": Labels("สารบัญ", "ภาพรวม", "บางส่วน", "รูปภาพ"),
    "vi": Labels("Nội dung", "Tổng quan", "Trích đoạn", "Hình ảnh"),
    "id": Labels("Daftar isi", "Ikhtisar", "Kutipan", "Gambar"),
}


def labels_for(language: str) -> Labels:
    tag = language.lower()
    tag = "zh-tw" if tag.startswith(("zh-tw", "zh-hk", "zh-hant")) else tag.partition("-")[0]
    return _LABELS.get(tag, _LABELS["en"])._replace(language=tag)
