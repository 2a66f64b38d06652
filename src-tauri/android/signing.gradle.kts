
// Added to the end of the generated app/build.gradle.kts.
System.getenv("ANDROID_KEYSTORE")?.takeIf { it.isNotEmpty() }?.let { keystore ->
    android.buildTypes.getByName("release").signingConfig = android.signingConfigs.create("release") {
        storeFile = file(keystore)
        storePassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
        keyAlias = System.getenv("ANDROID_KEY_ALIAS")
        keyPassword = System.getenv("ANDROID_KEY_PASSWORD")
    }
}
