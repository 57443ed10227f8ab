@_exported import Observation
@_exported import VitrineFoundationBase
