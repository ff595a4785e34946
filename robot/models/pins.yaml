# What the robot downloads: each repository's revision, and each file's SHA-256.
# To add one: curl -L https://huggingface.co/REPOSITORY/resolve/REVISION/PATH | sha256sum

openai/whisper-tiny:
  revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
  sha256:
    config.json: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
    generation_config.json: a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512
    preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    model.safetensors: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395

openai/whisper-base:
  revision: e37978b90ca9030d5170a5c07aadb050351a65bb
  sha256:
    config.json: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
    generation_config.json: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
    preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

openai/whisper-small:
  revision: 973afd24965f72e36ca33b3055d56a652f456b4d
  sha256:
    config.json: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
    generation_config.json: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53
    preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    model.safetensors: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b

Xenova/all-MiniLM-L6-v2:
  revision: 751bff37182d3f1213fa05d7196b954e230abad9
  sha256:
    onnx/model_quantized.onnx: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    tokenizer.json: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0

rhasspy/piper-voices:  # any other voice comes from this revision too, with no hash to check
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  sha256:
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
    en/en_US/john/medium/en_US-john-medium.onnx: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    en/en_US/john/medium/en_US-john-medium.onnx.json: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
    en/en_GB/cori/high/en_GB-cori-high.onnx: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    en/en_GB/cori/high/en_GB-cori-high.onnx.json: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec

vosk:  # not computed by this project: several unrelated public projects pin these same values
  sha256:
    vosk-model-small-en-us-0.15.zip: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498
    vosk-model-small-ja-0.22.zip: efa092d280153a77615e9e0c7d7283e93e600de3d19d3bec686c57ef19d52eac

resemblyzer:  # the makers' wheel
  version: 0.1.4
  sha256: 8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f

dlib:  # of the weights that the tests run, compressed; unrelated public projects pin the same values
  sha256:
    dlib_face_recognition_resnet_model_v1.dat.bz2: abb1f61041e434465855ce81c2bd546e830d28bcbed8d27ffbe5bb408b11553a
    shape_predictor_5_face_landmarks.dat.bz2: 6e787bbebf5c9efdb793f6cd1f023230c4413306605f24f299f12869f95aa472
