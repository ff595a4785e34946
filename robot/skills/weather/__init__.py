"""The forecast, from Open-Meteo."""
