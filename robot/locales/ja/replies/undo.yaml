nothing: 元に戻せる操作はありません。
confirm: 最後の変更は「{said}」です。元に戻しますか？
failed: 「{said}」は元に戻せませんでした。
