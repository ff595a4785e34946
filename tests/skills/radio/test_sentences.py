async def understood(radio, said):
    """The radio's arguments, or None if the sentence is not for it."""
    dialogue = radio.robot.dialogue
    command = (await radio.robot.mind.understand(dialogue, dialogue.typed(said))).command
    if not (command and command.skill == "radio"):
        return None
    return " ".join(str(value) for call in command.calls for value in call.arguments.values())


def each(table):
    return {said: meaning for sayings, meaning in table.items() for said in sayings.split(" | ")}


AT_REST = {
    "put the radio on | turn on the radio please | I want to listen to the radio": "play station",
    "ラジオつけて | ラジオをかけてください | ラジオが聞きたい": "play station",
    "play some music | play something | put some music on": "play music",
    "音楽かけて | 何か曲を流して": "play music",
    "play Radio 4 | put Radio 4 on | tune in to Radio 4 | Radio 4をかけて": "play Radio 4 station",
    "play some blues | put on some blues": "play some blues music",
    "play the radio for half an hour | ラジオを30分流して": "play station 30.0",
    "play Classic FM for ten minutes": "play Classic FM station 10.0",
    "NHKラジオ第一をつけて": "play NHKラジオ第一 station",
    "ジャズを流して | ジャズかけて | ジャズが聴きたい": "play ジャズ music",
    "play Help by the Beatles": "play Help by the Beatles song",
    "stop the music | turn the radio off | radio off | ラジオ消して | 音楽を止めて": "stop",
    "turn off the radio in an hour | 1時間後にラジオを消して": "stop 60.0",
    "what's playing | what song is this | この曲は何 | 今何が流れてるの": "status",
    "play a game | let's play chess | play with me | play it again | play my messages": None,
    "don't play the radio | turn on the lamp | put the kettle on | start the dishwasher": None,
    "play the radio at seven | play jazz tomorrow | play any music except jazz": None,
    "turn on the lamp by the sofa | turn on the charging station | play pong against me": None,
    "turn on the track lights | start the party | 充電ステーションをつけて": None,
    "remind me to turn off the radio | I play the piano | listen to me": None,
    "pause | next | resume | stop in twenty minutes | turn it off | who is this": None,
    "電気つけて | 電話をかけて | ゲームを再生して | 水を流して": None,
    "次 | 消して | ラジオつけないで | 7時にラジオつけて": None,
    "radio on | can I have the radio on | ラジオお願い": "play station",
    "I want music | some music please": "play music",
    "can we have Radio 4 | Radio 4 please | Radio 4にして": "play Radio 4 station",
    "play something relaxing": "play something relaxing music",
    "演歌が聴きたい": "play 演歌 music",
    "play the radio later | play Radio 4 after dinner | play some jazz tonight": None,
    "あとでラジオつけて | 明日ラジオつけて | 寝る前に音楽かけて | ラジオつける？": None,
    "can I have a biscuit | I want the fire station | turn off Radio 4": None,
    "タイマーかけて | 話が聞きたい | 鍵をかけて": None,
}
WHILE_PLAYING = {
    "pause | pause the music | 一時停止 | 音楽を一時停止して": "pause",
    "next | skip this song | next station | change the station | 次の曲 | スキップして": "next",
    "previous song | 前の曲に戻して": "previous",
    "turn it off | 消して | turn off Radio 4 | Radio 4を止めて | no more music": "stop",
    "play something else | change the channel | チャンネル変えて": "next",
    "turn off Jazz FM | cancel the sleep timer": None,
    "stop in twenty minutes | set a sleep timer for 20 minutes | 20分後に止めて": "stop 20.0",
    "who sings this | これ誰の曲": "status",
    "pause the timer | stop the timer | louder | stop": None,
}


async def test_what_is_for_the_radio_and_what_is_not(kitchen):
    radio = await kitchen()
    assert {said: await understood(radio, said) for said in each(AT_REST)} == each(AT_REST)
    await radio.say("play radio 4")
    meant = each(WHILE_PLAYING)
    assert {said: await understood(radio, said) for said in meant} == meant
